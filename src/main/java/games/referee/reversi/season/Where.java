package games.referee.reversi.season;

import org.jspecify.annotations.Nullable;

/**
 * A place in a season's files.
 *
 * @param file null if there is only one. Each has rounds of its own.
 * @param game its number in that file, or null for a line that is no game
 * @param index its number in the whole season
 */
public record Where(
        @Nullable String file,
        @Nullable Integer line,
        @Nullable Integer game,
        @Nullable Integer index) {

    Where atLine(@Nullable Integer other) {
        return new Where(file, other, null, null);
    }
}
