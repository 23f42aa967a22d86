package games.referee.reversi.typed;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import games.referee.support.Read;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Seasons with a known truth, typed by the grammar in one habit each. */
class SeasonPropertyTest {
    private static final List<String> NAMES =
            List.of("Ann", "Bo", "Cy de Wit", "Smith, J.", "Zoë O'Neil", "山田", "bot_7", "Jean-Luc", "K. Li");

    private static final List<String> GAMES = List.of(
            "{black} {score} {white}⏎{moves}",
            "{moves}⏎{black} {score} {white}, Harbour Cup 2025",
            "{black} - {white}⏎{moves} {score}",
            "{black} vs {white}⏎{moves}⏎Result: {score}",
            "Score: {score}⏎White: {white}⏎Black: {black}⏎Moves: {moves}",
            "Black: {black}  White: {white}  Result: {score}⏎{moves}",
            "{black} – {white}: {moves} {score}",
            "●{black}⏎○{white}⏎{moves}⏎{score}",
            "## {black} (B) {score} (W) {white}⏎{moves}");

    private record Truth(String black, String white, String moves, String score) {
        static Truth of(WrittenGame game) {
            return new Truth(game.fact(Fact.BLACK), game.fact(Fact.WHITE), game.transcript(false), game.recorded());
        }
    }

    private record Season(List<Truth> games, List<String> lines) {
        String text() {
            return String.join("\n", lines);
        }
    }

    @Property(seed = "1", tries = 500)
    void everySeasonIsReadRightly(@ForAll long seed) {
        Season season = seasonOf(new SplittableRandom(seed));
        Read read = Read.of(season.text());

        assertThat(read.games().stream().map(Truth::of)).as(season.text()).isEqualTo(season.games());
        assertThat(read.faults()).isEmpty();
        assertThat(read.skipped()).isEmpty();
    }

    /** What the lost line said is missing, but nothing goes to another game without a fault that says so. */
    @Property(seed = "2", tries = 1000)
    void aLostLineMisleadsNobodyInSilence(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Season season = seasonOf(random);
        season.lines().remove(random.nextInt(season.lines().size()));
        Read read = Read.of(season.text());
        Assume.that(read.faults().isEmpty());

        assertThat(read.games().stream().map(Truth::of))
                .as(season.text())
                .allMatch(game -> season.games().stream()
                        .anyMatch(truth -> (game.black() == null || game.black().equals(truth.black()))
                                && (game.white() == null || game.white().equals(truth.white()))
                                && (game.score() == null || game.score().equals(truth.score()))
                                && isLeftOf(truth.moves(), game.moves())));
    }

    /** Whether those moves are these with one stretch left out. */
    private static boolean isLeftOf(String whole, String part) {
        return IntStream.rangeClosed(0, part.length())
                .anyMatch(cut -> whole.startsWith(part.substring(0, cut)) && whole.endsWith(part.substring(cut)));
    }

    private static Season seasonOf(SplittableRandom random) {
        String form = GAMES.get(random.nextInt(GAMES.size()));
        String between = List.of("", " ", ", ").get(random.nextInt(3));
        int inALine = List.of(60, 60, 20, 10, 2, 1).get(random.nextInt(6));
        int layout = random.nextInt(3);
        Season season = new Season(new ArrayList<>(), new ArrayList<>());
        for (int count = 2 + random.nextInt(4); count > 0; count--) {
            Game game = RandomGames.whole(random.nextLong());
            int black = random.nextInt(NAMES.size());
            Truth truth = new Truth(
                    NAMES.get(black),
                    NAMES.get((black + 1 + random.nextInt(NAMES.size() - 1)) % NAMES.size()),
                    game.transcript(),
                    game.end().board().discCount().withEmptySquares().toString());
            StringBuilder moves = new StringBuilder();
            for (int move = 0; move < game.steps().size(); move++) {
                moves.append(
                                move == 0
                                        ? ""
                                        : move % inALine == 0
                                                ? "\n"
                                                : between.isEmpty() && inALine == 2 ? " " : between)
                        .append(truth.moves(), 2 * move, 2 * move + 2);
            }
            season.games().add(truth);
            form.replace("⏎", layout == 2 ? "\n\n" : "\n")
                    .replace("{black}", truth.black())
                    .replace("{white}", truth.white())
                    .replace("{score}", truth.score())
                    .replace("{moves}", moves)
                    .concat(layout == 0 ? "" : "\n\n")
                    .lines()
                    .forEach(season.lines()::add);
        }
        return season;
    }
}
