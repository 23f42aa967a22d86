package games.referee.reversi.seasons;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.SkippedLine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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

    @Property(seed = "3", tries = 500)
    void proseBetweenParagraphsIsListedAsSkipped(@ForAll("seeds") long seed) {
        String prose = "Then there was tea.";
        // A PGN game has a blank line of its own, under its tags.
        String text = ("\n\n" + Season.of(seed).text().replaceAll("\r\n?", "\n") + "\n\n")
                .replaceAll("(?<!])\n\n", "\n\n" + prose + "\n\n");
        List<String> lines = text.lines().toList();
        List<SkippedLine> skipped = new ArrayList<>();

        GameFile.read(text, null, entry -> {}, skipped::add);

        assertThat(skipped)
                .allMatch(
                        line -> lines.get(line.line() - 1).contains(line.text().split("<U|…", -1)[0]));
        assertThat(skipped).filteredOn(line -> line.text().equals(prose)).hasSize(Collections.frequency(lines, prose));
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
