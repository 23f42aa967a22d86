package games.referee.reversi.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Measures the {@link Spreads} of a network, on positions from its own games. */
final class SpreadFitter {
    private static final long SEED = 1995;

    // The empty squares of the positions that are searched, and of those that are solved.
    private static final int FEWEST = ShortEndgame.MOST + 1;
    private static final int MOST_SEARCHED = 56;
    private static final int MOST_SOLVED = 18;

    /** A spread is that of this share of its row's gaps: the ones that are nearest in empty squares. */
    private static final int SHARES = 6;

    private record Gap(int row, int empties, int eighths) {}

    private SpreadFitter() {}

    static byte[] fit(Network network, int games) {
        List<Gap> gaps = Arrays.stream(new SplittableRandom(SEED).longs(games).toArray())
                .parallel()
                .mapToObj(seed -> gapsOf(network, seed))
                .flatMap(List::stream)
                .toList();
        byte[] spreads = new byte[Spreads.SIZE];
        for (int at = 0; at < spreads.length; at++) {
            spreads[at] = spreadOf(gaps, at / 64, at % 64);
        }
        return spreads;
    }

    private static byte spreadOf(List<Gap> gaps, int row, int empties) {
        List<Gap> ofRow = gaps.stream().filter(gap -> gap.row() == row).toList();
        double meanSquare = ofRow.stream()
                .sorted(Comparator.comparingInt(gap -> Math.abs(gap.empties() - empties)))
                .limit(1 + ofRow.size() / SHARES)
                .mapToLong(gap -> (long) gap.eighths() * gap.eighths())
                .average()
                .orElse(0);
        return (byte) Math.min(Byte.MAX_VALUE, Math.round(Math.sqrt(meanSquare)));
    }

    /** Of one position that is searched to each depth, and one that is solved. */
    private static List<Gap> gapsOf(Network network, long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int searched = random.nextInt(FEWEST, MOST_SEARCHED + 1);
        int solved = random.nextInt(FEWEST, MOST_SOLVED + 1);
        List<Gap> gaps = new ArrayList<>();
        for (Lessons.Lesson position : new Lessons(network, 2, 0).ofGame(seed)) {
            int empties = Long.bitCount(~(position.own() | position.other()));
            if (empties == searched) {
                int[] values = valuesUpTo(Spreads.DEEPEST, network, position);
                IntStream.rangeClosed(Spreads.SHALLOWEST, Spreads.DEEPEST)
                        .mapToObj(depth -> new Gap(depth, empties, values[depth] - values[Spreads.standInFor(depth)]))
                        .forEach(gaps::add);
            }
            if (empties == solved) {
                int standIn = Spreads.standInForTheEnd(empties);
                int gap =
                        Evaluator.DISC * marginOf(network, position) - valuesUpTo(standIn, network, position)[standIn];
                gaps.add(new Gap(Spreads.TO_THE_END, empties, gap));
            }
        }
        return gaps;
    }

    private static int[] valuesUpTo(int deepest, Network network, Lessons.Lesson position) {
        Midgame midgame = Search.of(new Evaluator(network), 15, false).midgame();
        return IntStream.rangeClosed(0, deepest)
                .map(depth ->
                        midgame.search(position.own(), position.other(), -Midgame.INFINITE, Midgame.INFINITE, depth))
                .toArray();
    }

    private static int marginOf(Network network, Lessons.Lesson position) {
        return -new Lessons(network, 2, MOST_SOLVED).marginIfAbove(position.own(), position.other(), -65);
    }
}
