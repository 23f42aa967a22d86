package games.referee.reversi.notation;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.reading.UnreadableException;
import games.referee.support.Allocation;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Counts allocation, which unlike time is the same on every run. The benchmark of reading has the times. */
class HostileFilesTest {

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

    private static long allocatedFor(String file) {
        return Allocation.of(() -> {
            try {
                GameFile.read(file, Hints.NONE, entry -> entry.game().play(), line -> {});
            } catch (UnreadableException | TooLargeException refused) {
                assertThat(refused.getMessage()).hasSizeLessThan(500);
            }
        });
    }
}
