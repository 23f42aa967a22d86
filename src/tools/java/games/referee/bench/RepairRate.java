package games.referee.bench;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Game;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.reversi.notation.Writers;
import games.referee.reversi.repair.Damage;
import games.referee.support.SharedData;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;

/** How often the native function puts the true game first, for damaged tournament games: {@code DATA_FOLDER}. */
public final class RepairRate {
    private RepairRate() {}

    public static void main(String[] arguments) throws Exception {
        System.setProperty("referee.data", arguments[0]);
        List<Game> games = SharedData.finishedGames();
        System.out.println(
                "| Moves | Result | First | Among the candidates | Unique | Unique, but not the true game | Median | Slowest |\n| --- | --- | --- | --- | --- | --- | --- | --- |");
        try (NativeReversi function = new NativeReversi()) {
            for (Given given : Given.values()) {
                if (given == Given.REVERSED || given == Given.MISCOUNTED) {
                    measure(function, games, Moves.RIGHT, given);
                }
                measure(function, games, Moves.ONE_SLIP, given);
            }
            for (Moves moves : EnumSet.range(Moves.TWO_SLIPS, Moves.A_NUMBER_TWICE)) {
                measure(function, games, moves, Given.RIGHT);
            }
        }
    }

    private enum Moves {
        RIGHT(0),
        ONE_SLIP(1),
        TWO_SLIPS(2),
        THREE_SLIPS(3),
        /** One to three of them. */
        LAST_MISSING(0),
        /** On a score sheet, in place of another. */
        A_NUMBER_TWICE(0);

        private final int slips;

        Moves(int slips) {
            this.slips = slips;
        }

        String of(Game game, SplittableRandom random) {
            String squares = Damage.of(game, slips, random).stream()
                    .map(Square::toString)
                    .collect(joining());
            return switch (this) {
                case LAST_MISSING -> squares.substring(0, squares.length() - 2 * random.nextInt(1, 4));
                case A_NUMBER_TWICE -> {
                    int count = game.steps().size();
                    int number = random.nextInt(count);
                    int other = (number + random.nextInt(1, count)) % count;
                    yield Writers.sheet(game, " ", "()")
                            .replaceFirst("\\b" + (number + 1) + "\\b", String.valueOf(other + 1))
                            .replace("\n", "\\n");
                }
                default -> squares;
            };
        }
    }

    private enum Given {
        RIGHT,
        NONE,
        MISCOUNTED,
        REVERSED;

        String resultFor(Score score, SplittableRandom random) {
            return switch (this) {
                case RIGHT -> score.toString();
                case NONE -> "*";
                case REVERSED -> score.reversed().toString();
                case MISCOUNTED -> Damage.miscounted(score, random).toString();
            };
        }
    }

    private static void measure(NativeReversi function, List<Game> games, Moves moves, Given given) {
        SplittableRandom random = new SplittableRandom(moves.slips);
        SplittableRandom counts = new SplittableRandom(9);
        Samples millis = new Samples();
        int first = 0;
        int among = 0;
        int unique = 0;
        int falselyUnique = 0;
        for (Game game : games) {
            String written = moves.of(game, random);
            String result = given.resultFor(game.end().board().discCount().withEmptySquares(), counts);
            NativeReversi.Timed call = function.ask("repair", "moves: '" + written + "', result: '" + result + "'");
            // Two slips can undo each other, and a draw is the same either way round.
            int rank = written.equals(game.transcript())
                            && call.answer().get("outcome").asText().equals("intact")
                    ? 0
                    : call.answer().findValuesAsText("moves").indexOf(game.transcript());
            first += rank == 0 ? 1 : 0;
            among += rank >= 0 ? 1 : 0;
            if (call.answer().get("unique").booleanValue()) {
                unique++;
                falselyUnique += rank == 0 ? 0 : 1;
            }
            millis.add(call.millis());
        }
        System.out.printf(
                "| %s | %s | %.1f%% | %.1f%% | %,d | %d (%.1f%%) | %.1f ms | %.0f ms |%n",
                moves.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                given.name().toLowerCase(Locale.ROOT),
                100.0 * first / games.size(),
                100.0 * among / games.size(),
                unique,
                falselyUnique,
                100.0 * falselyUnique / Math.max(1, unique),
                millis.median(),
                millis.percentile(100));
    }
}
