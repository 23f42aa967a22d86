package games.referee.reversi.notation;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import games.referee.support.steps.Steps;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Counts allocation and steps, which unlike time are the same on every run. The benchmark of reading has the times. */
class HostileFilesTest {
    private static final long MAX_STEPS_PER_BYTE = 200;
    private static final Steps STEPS = new Steps(Reading.class);

    public record Reading() implements Consumer<String> {
        @Override
        public void accept(String file) {
            try {
                GameFile.read(file, entry -> entry.game().play());
            } catch (UnreadableException refused) {
                assertThat(refused.detail()).hasSizeLessThan(500);
            }
        }
    }

    static List<HostileFiles.Recipe> recipes() {
        return HostileFiles.ALL;
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void theAllocationIsLinearAndBoundedForEachByte(HostileFiles.Recipe recipe) {
        allocatedFor(recipe.file(10_000));
        long small = allocatedFor(recipe.file(50_000));
        long large = allocatedFor(recipe.file(200_000));

        assertThat(large).isLessThan(6 * small + 1_000_000);
        assertThat((large - small) / 150_000).isLessThan(600);
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void theStepsAreLinearAndBoundedForEachByte(HostileFiles.Recipe recipe) {
        STEPS.takenFor(recipe.file(10_000));
        long small = STEPS.takenFor(recipe.file(50_000));
        long large = STEPS.takenFor(recipe.file(200_000));

        assertThat(large / 200_000).as("steps for each byte").isLessThan(MAX_STEPS_PER_BYTE);
        assertThat(large).as("steps for four times the bytes").isLessThan(5 * small);
    }

    @Test
    void realGamesAreCountedAndStayWellWithinTheBound() {
        String games = HostileFiles.transcripts(50_000);
        STEPS.takenFor(games);

        assertThat(STEPS.takenFor(games) / games.length()).isBetween(1L, MAX_STEPS_PER_BYTE / 2);
    }

    private static long allocatedFor(String file) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        new Reading().accept(file);
        return threads.getCurrentThreadAllocatedBytes() - before;
    }
}
