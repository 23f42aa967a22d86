package games.referee.reversi.season;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Score;
import games.referee.reversi.record.Inspection;
import games.referee.support.Read;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Seeded tournaments with byes, missed rounds and a withdrawal, against the rules as the manual words them. */
class RankingPropertyTest {
    private static final int ROUNDS = 5;
    private static final List<String> NAMES = List.of("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus");
    private static final String WITHDRAWN = "Ed";

    private record Row(int round, String black, String white, int blacksDiscs, String moves) {
        boolean isBye() {
            return white.equals("Bye");
        }

        boolean has(String name) {
            return black.equals(name) || white.equals(name);
        }

        String opponentOf(String name) {
            return black.equals(name) ? white : black;
        }

        int discsOf(String name) {
            return black.equals(name) ? blacksDiscs : 64 - blacksDiscs;
        }

        double pointsOf(String name) {
            return isBye() ? 1 : (1 + Integer.signum(discsOf(name) - 32)) / 2.0;
        }

        Row with(int discs, String other) {
            return new Row(round, black, white, discs, other);
        }

        @Override
        public String toString() {
            return round + "," + black + "," + white + "," + (isBye() ? "" : new Score(blacksDiscs, 64 - blacksDiscs))
                    + "," + moves;
        }
    }

    @Test
    void theTieBreakIsTheSumOverTheRounds() {
        for (int seed = 0; seed < 200; seed++) {
            List<Row> rows = tournament(new Random(seed));
            for (Standing player : standingsOf(rows).players()) {
                String name = player.name();
                double quotient = IntStream.range(0, ROUNDS)
                        .mapToDouble(round -> rows.stream()
                                .filter(row -> row.round == round && row.has(name) && !row.isBye())
                                .filter(row -> !row.opponentOf(name).equals(WITHDRAWN))
                                .mapToDouble(row -> row.discsOf(name) + 6 * pointsOf(row.opponentOf(name), rows))
                                .findAny()
                                .orElse(32 + 6 * pointsOf(name, rows)))
                        .sum();

                assertThat(player.points()).as("seed %d", seed).isEqualTo(pointsOf(name, rows));
                assertThat(player.tieBreak()).as("seed %d", seed).isEqualTo(quotient);
            }
        }
    }

    @Test
    void aDoubtSaysWhetherTheBoardsResultWouldChangeARank() {
        Set<Boolean> seen = new HashSet<>();
        for (int seed = 0; seed < 400; seed++) {
            Random random = new Random(seed);
            List<Row> rows = tournament(random);
            Game game = RandomGames.whole(seed);
            int board = game.end().board().discCount().withEmptySquares().black();
            Row first = rows.get(0);
            rows.set(0, first.with(board, ""));
            Standings byTheBoard = standingsOf(rows);
            rows.set(
                    0,
                    first.with(
                            Math.floorMod(board + 1 + random.nextInt(seed % 2 == 0 ? 3 : 60), 65), game.transcript()));
            Standings recorded = standingsOf(rows);

            boolean changes = !ranksOf(recorded).equals(ranksOf(byTheBoard));
            seen.add(changes);
            assertThat(recorded.doubts().get(0).detail())
                    .as("seed %d", seed)
                    .endsWith(changes ? "would change the ranks." : "would change no rank.");
        }
        assertThat(seen).hasSize(2);
    }

    private static List<Row> tournament(Random random) {
        List<Row> rows = new ArrayList<>();
        for (int round = 0; round < ROUNDS; round++) {
            List<String> present = new ArrayList<>(NAMES);
            Collections.shuffle(present, random);
            int count = NAMES.size() - random.nextInt(3);
            for (int seat = 0; seat < count; seat += 2) {
                String white = seat + 1 < count ? present.get(seat + 1) : "Bye";
                rows.add(new Row(round, present.get(seat), white, 29 + random.nextInt(7), ""));
            }
        }
        return rows;
    }

    private static double pointsOf(String name, List<Row> rows) {
        return rows.stream()
                .filter(row -> row.has(name))
                .mapToDouble(row -> row.pointsOf(name))
                .sum();
    }

    private static Standings standingsOf(List<Row> rows) {
        Season season = new Season(WITHDRAWN::equals);
        Read.of("round,black,white,result,moves\n"
                        + String.join("\n", rows.stream().map(Row::toString).toList()))
                .games()
                .forEach(game -> season.add(Inspection.of(game), new Where(null, null, null, null)));
        return season.close(null);
    }

    private static Map<String, Integer> ranksOf(Standings standings) {
        return standings.players().stream().collect(toMap(Standing::name, Standing::rank));
    }
}
