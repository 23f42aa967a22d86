package games.referee.doors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.reversi.notation.Writers;
import games.referee.support.Cli;
import games.referee.support.SharedData;
import games.referee.support.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Real tournaments, against what their own programs published. */
class PublishedStandingsTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());

    @ParameterizedTest
    @ValueSource(ints = {559, 579, 591})
    void flipTheDiscsOrderPointsAndTieBreaks(int tournament) throws IOException {
        byte[] file = read("flipthedisc-" + tournament + ".json");
        JsonNode published = Trees.parse(new String(file, UTF_8)).get("standings");

        JsonNode players = standingsOf(file).get("players");

        assertThat(players).hasSameSizeAs(published);
        for (int place = 0; place < players.size(); place++) {
            JsonNode ours = players.get(place);
            JsonNode theirs = published.get(place);
            assertThat(ours.get("name").asText()).isEqualTo(nameOf(theirs));
            assertThat(ours.get("points").asDouble())
                    .isEqualTo(theirs.get("score").asDouble());
            // The site's rule for the tie-break of a player who left is not known.
            if (!theirs.hasNonNull("left_after_round")) {
                assertThat(ours.get("tieBreak").asDouble())
                        .isCloseTo(theirs.get("mbq").asDouble(), within(0.5));
            }
        }
    }

    @Test
    void theTotalsAtTheHeadOfSixtyRatingFiles() throws IOException {
        for (int number = 1; number <= 60; number++) {
            byte[] file = read("rating-%02d.ELO".formatted(number));
            List<String> head = new String(file, UTF_8)
                    .lines()
                    .filter(line -> line.startsWith("%_%") && line.contains("PLAYER"))
                    .map(line -> line.strip().split("\\s*,\\s*", -1))
                    .map(cells -> cells[1] + " " + cells[2] + " " + Double.valueOf(cells[4]) + " " + cells[5])
                    .toList();

            JsonNode answer = standingsOf(file);

            assertThat(answer.get("players").valueStream())
                    .as("file %d", number)
                    .map(row -> row.get("name").asText() + " " + row.get("points") + " " + row.get("discs"))
                    .isNotEmpty()
                    .containsExactlyInAnyOrderElementsOf(head);
            // Two of them do list a player twice under one round.
            assertThat(answer.get("doubts"))
                    .as("file %d", number)
                    .filteredOn(doubt -> !doubt.get("detail").asText().contains("plays twice"))
                    .isEmpty();
            assertThat(answer.get("doubts").isEmpty()).as("file %d", number).isEqualTo(number != 8 && number != 44);
        }
    }

    @ParameterizedTest
    @CsvSource({"559, 7,", "579, 7,", "591, 5, Player9 A"})
    void theSameTournamentAsCsvAsAWorkbookAndAsCaptions(int tournament, int rounds, String withdrawn)
            throws IOException {
        byte[] file = read("flipthedisc-" + tournament + ".json");
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Round", "Black", "White", "Score", "Moves")));
        StringBuilder captions = new StringBuilder();
        int round = 0;
        for (JsonNode each : Trees.parse(new String(file, UTF_8)).get("rounds")) {
            captions.append("Round ").append(++round).append("\n\n");
            for (JsonNode pairing : each.get("pairing")) {
                JsonNode black = pairing.get(0);
                boolean bye = pairing.get(1).get("id").asInt() < 0;
                String white = bye ? "Bye" : nameOf(pairing.get(1));
                String score = bye
                        ? ""
                        : black.get("score") + "-" + (64 - black.get("score").asInt());
                String moves = black.get("transcript").asText("");
                rows.add(List.of(String.valueOf(round), nameOf(black), white, score, moves));
                captions.append("%s %s %s%n%s%n%n".formatted(nameOf(black), bye ? "-" : score, white, moves));
            }
        }
        String csv = rows.stream().map(row -> String.join(",", row)).collect(joining("\n"));
        String[] flags = Stream.concat(
                        Stream.of("--brightwell=" + 64.0 / rounds),
                        Stream.ofNullable(withdrawn).map(name -> "--withdrawn=" + name))
                .toArray(String[]::new);

        assertThat(List.of(
                        csv.getBytes(UTF_8),
                        Writers.workbook(rows),
                        captions.toString().getBytes(UTF_8)))
                .map(form -> standingsOf(form, flags).get("players"))
                .containsOnly(standingsOf(file).get("players"));
    }

    private static String nameOf(JsonNode player) {
        return player.get("surname").asText() + " " + player.get("name").asText();
    }

    private static JsonNode standingsOf(byte[] file, String... flags) {
        List<String> words = Stream.concat(Stream.of("reversi", "standings", "--json"), Stream.of(flags))
                .toList();
        return Trees.parse(CLI.run(words, file).out());
    }

    private static byte[] read(String name) throws IOException {
        return Files.readAllBytes(SharedData.path("tournaments/" + name));
    }
}
