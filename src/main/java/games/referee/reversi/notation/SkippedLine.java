package games.referee.reversi.notation;

import games.referee.reversi.record.WrittenGame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A line with text that is no part of a game, such as a title or a pairing that has not been played.
 *
 * @param member its file within a zip, or its sheet
 * @param line null for a whole file in a zip that is not text
 * @param text its start, with what cannot be seen spelled out; for a whole file, what that is
 * @param pairing what was read of it, if it may be one
 * @param mayBeATitle whether it may just as well be such as {@code Harbour Cup - Spring}
 */
public record SkippedLine(
        @Nullable String member,
        @Nullable Integer line,
        String text,
        @Nullable WrittenGame pairing,
        boolean mayBeATitle) {

    /** The pairing, if it surely is one. */
    public @Nullable WrittenGame unplayed() {
        return mayBeATitle || players().isEmpty() ? null : pairing;
    }

    public List<String> players() {
        return pairing == null ? List.of() : pairing.players();
    }
}
