package games.referee.doors;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.support.Cli;
import games.referee.support.Trees;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a player learns from the reviews of their own games. */
class LearningTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());
    private static final String REVIEW = "reversi review --level 5";
    private static final String GAME = RandomGames.from(Position.START, 20, 3).transcript();

    /** Ann has the games 2 to 5, with each colour in turn. Her last game has no moves. */
    private static final String SEASON = "black,white,result,moves\nBo,Cy,," + GAME + "\n"
            + IntStream.range(0, 4)
                    .mapToObj(game -> (game % 2 == 0 ? "Ann,Bo,," : "Cy,Ann,,")
                            + RandomGames.whole(game).transcript())
                    .collect(joining("\n"))
            + "\nAnn,Di,40-24,\n";

    private record Move(JsonNode review, int number) {
        JsonNode step() {
            return review.get("steps").get(number - 1);
        }

        int loss() {
            return step().get("loss").intValue();
        }

        boolean isAnns() {
            return review.get(step().get("color").asText()).get("name").asText().equals("Ann");
        }

        String row() {
            boolean black = step().get("color").asText().equals("black");
            return String.join(
                    "|",
                    review.get("index").asText(),
                    black ? "Bo" : "Cy",
                    String.valueOf(number),
                    step().get("color").asText(),
                    step().get("move").asText(),
                    step().get("best").asText(),
                    (step().get("exact").asBoolean() ? "" : "about ") + loss());
        }
    }

    @Test
    void aPlayersSummaryHasTheirOwnRowAndTheirTenWorstMoves() {
        List<Move> worstFirst = CLI.run(REVIEW, SEASON)
                .out()
                .lines()
                .map(Trees::parse)
                .flatMap(review -> IntStream.rangeClosed(1, review.get("steps").size())
                        .mapToObj(number -> new Move(review, number)))
                .filter(Move::isAnns)
                .sorted(Comparator.comparingInt(Move::loss).reversed())
                .toList();
        Move worst = worstFirst.get(0);
        String phases = IntStream.range(0, 3)
                .map(third -> worstFirst.stream()
                        .filter(move -> (move.number - 1) / 20 == third)
                        .mapToInt(Move::loss)
                        .sum())
                .mapToObj(loss -> String.format(Locale.ROOT, "%.1f", loss / 4.0))
                .collect(joining("|"));

        List<String> alone = rowsOf(CLI.run(REVIEW + " --summary --player ann", SEASON));

        assertThat(alone.get(1))
                .startsWith("Ann|5|")
                .endsWith("|4|%s|%d in game %s, move %d"
                        .formatted(phases, worst.loss(), worst.review.get("index"), worst.number))
                .isIn(rowsOf(CLI.run(REVIEW + " --summary", SEASON)));
        assertThat(alone.subList(2, alone.size()))
                .containsExactlyElementsOf(Stream.concat(
                                Stream.of("", "Worst moves", "Game|Opponent|Move|Colour|Played|Better|Loss"),
                                worstFirst.stream().limit(10).map(Move::row))
                        .toList());
    }

    @Test
    void aPlayerWithoutMovesHasTheirRowAlone() {
        assertThat(rowsOf(CLI.run(REVIEW + " --summary --player Di", SEASON)))
                .hasSize(2)
                .endsWith("Di|1|0.0|-|-|0|-|-|-|-");
    }

    @Test
    void gamesUnderNearlyTheSameNameAreNotLeftOutInSilence() {
        Cli.Result result = CLI.run(REVIEW + " --summary --player Ann", SEASON.replaceFirst("Ann", "Änn"));

        assertThat(rowsOf(result).get(1)).startsWith("Ann|4|");
        assertThat(result.err()).contains("The games of 'Änn' are left out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"OpeningMoves", "Opening moves", "opening_moves"})
    void aColumnMarksTheGamesWhoseOpeningWasImposed(String header) {
        String table = "moves," + header + "\n" + GAME + ",8\n" + GAME + ",\n";
        String converted = CLI.run("reversi convert --to csv", table).out();

        assertThat(converted.lines().findFirst().orElseThrow()).endsWith(",moves,OpeningMoves");
        assertThat(List.of(table, converted))
                .allSatisfy(file -> assertThat(CLI.run(REVIEW, file)
                                .out()
                                .lines()
                                .map(line -> Trees.parse(line).get("steps")))
                        .containsExactly(stepsOf(GAME, " --opening-moves 8"), stepsOf(GAME, "")));
    }

    @Test
    void aMendLeavesQuestsOpeningWhereItIs() {
        String game = RandomGames.whole(2).transcript();

        Cli.Result mended = CLI.run(
                "reversi repair --to same --accept 1", questOf(game.substring(0, 40) + "d4" + game.substring(42)));

        assertThat(stepsOf(mended.out(), "")).isEqualTo(stepsOf(game, " --opening-moves 8"));
    }

    @Test
    void anAnnotatedGameHasTheMarksOfItsSteps() {
        JsonNode review = Trees.parse(
                CLI.run(REVIEW + " --to pgn --json", RandomGames.whole(1).transcript())
                        .out());

        assertThat(Pattern.compile("[a-h][1-8](\\?*)\\s\\{")
                        .matcher(review.get("text").asText())
                        .results())
                .map(move ->
                        List.of("null", "mistake", "blunder").get(move.group(1).length()))
                .isEqualTo(review.get("steps").findValuesAsText("mark"))
                .contains("null", "mistake", "blunder");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pgn", "ggf", "sgf", "csv"})
    void aFileThatStatesItsOpeningNeedsNoFieldInAnyFormat(String format) {
        String tournament = """
                {"info": {"rounds": 1, "xot": true}, "players_list": [{"id": 1, "name": "Ann"}, {"id": 2, "name": "Bo"}],
                 "rounds": [{"pairing": [[{"id": 1, "result": 2, "transcript": "%s"}, {"id": 2}]]}]}""".formatted(GAME);
        JsonNode imposed = stepsOf(GAME, " --opening-moves 8");

        assertThat(imposed).isNotEqualTo(stepsOf(GAME, ""));
        assertThat(List.of(questOf(GAME), tournament)).allSatisfy(file -> {
            assertThat(stepsOf(file, "")).isEqualTo(imposed);
            assertThat(stepsOf(CLI.run("reversi convert --to " + format, file).out(), ""))
                    .isEqualTo(imposed);
            assertThat(stepsOf(file, " --opening-moves 0")).isEqualTo(stepsOf(GAME, ""));
        });
        assertThat(stepsOf(tournament.replace("true", "null"), "")).isEqualTo(stepsOf(GAME, ""));
    }

    @Test
    void anAnnotatedGameSaysWhatWasTakenAsImposed() {
        String annotated = CLI.run(REVIEW + " --opening-moves 6 --to pgn", "[OpeningMoves \"2\"]\n" + GAME)
                .out();

        assertThat(annotated).containsOnlyOnce("OpeningMoves");
        assertThat(stepsOf(annotated, "")).isEqualTo(stepsOf(GAME, " --opening-moves 6"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"eight", "-1", "61"})
    void aCountThatCannotBeReadIsRefused(String count) {
        Cli.Result result = CLI.run(REVIEW, "[OpeningMoves \"" + count + "\"]\n" + GAME);

        assertThat(result.status()).isEqualTo(2);
        assertThat(result.err()).contains("OpeningMoves is '" + count + "'", "--opening-moves");
    }

    /** With its first eight moves in {@code startPos}. */
    private static String questOf(String game) {
        return "{\"position\": {\"startPos\": \"" + game.substring(0, 16) + "\", \"moves\": ["
                + game.substring(16).replaceAll("..", ",{\"m\": \"$0\"}").substring(1) + "]}}";
    }

    private static JsonNode stepsOf(String file, String flags) {
        return Trees.parse(CLI.run(REVIEW + flags, file).out()).required("steps");
    }

    private static List<String> rowsOf(Cli.Result result) {
        return result.out()
                .lines()
                .map(line -> line.strip().replaceAll("  +", "|"))
                .toList();
    }
}
