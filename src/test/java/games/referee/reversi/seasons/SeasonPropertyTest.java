package games.referee.reversi.seasons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SeasonPropertyTest {
    @Property(seed = "1", tries = 2000)
    void everySeasonIsReadRightlyOrGetsAFaultThatNamesALine(@ForAll("seeds") long seed) {
        assertVerdict(Season.of(seed), Verdict.RIGHT, Verdict.FAULTED);
    }

    @Property(seed = "2", tries = 2000)
    void everyOrdinarySeasonIsReadRightly(@ForAll("seeds") long seed) {
        Season season = Season.of(seed);
        Assume.that(season.ordinary());
        assertVerdict(season, Verdict.RIGHT);
    }

    /** Plain longs would repeat small values, and shrink to seasons that are no simpler. */
    @Provide
    Arbitrary<Long> seeds() {
        return Arbitraries.randomValue(Random::nextLong);
    }

    private static void assertVerdict(Season season, Verdict... acceptable) {
        Reading reading = Reading.of(season.text());
        Verdict verdict = Verdict.on(season, reading);
        assertThat(acceptable)
                .withFailMessage(() -> verdict + ": " + season + reading)
                .contains(verdict);
    }
}
