package games.referee.bench;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;

import games.referee.reversi.seasons.Reading;
import games.referee.reversi.seasons.Season;
import games.referee.reversi.seasons.Verdict;
import java.util.Map;
import java.util.stream.LongStream;

/** How often a made-up season is read as it was meant, over far more seeds than a test has time for. */
public final class SeasonRate {
    /** The reader's rules were worked out on lower seeds. */
    private static final long FIRST_SEED = 1_000_000;

    private static final int SEASONS = 100_000;

    private SeasonRate() {}

    public static void main(String[] arguments) {
        Map<Boolean, Map<Verdict, Long>> counts = LongStream.range(FIRST_SEED, FIRST_SEED + SEASONS)
                .mapToObj(Season::of)
                .collect(partitioningBy(
                        Season::ordinary,
                        groupingBy(season -> Verdict.on(season, Reading.of(season.text())), counting())));

        System.out.println("| Verdict | Ordinary seasons | Doubtful seasons |\n| --- | --- | --- |");
        for (Verdict verdict : Verdict.values()) {
            System.out.printf(
                    "| %s | %,d | %,d |%n",
                    verdict,
                    counts.get(true).getOrDefault(verdict, 0L),
                    counts.get(false).getOrDefault(verdict, 0L));
        }
    }
}
