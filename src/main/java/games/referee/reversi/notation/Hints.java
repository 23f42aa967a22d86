package games.referee.reversi.notation;

import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a caller says about a file.
 *
 * @param from null has the format told from the content
 */
public record Hints(@Nullable Format from, Encoding encoding, Columns columns) {
    public static final Hints NONE = new Hints(null, Encoding.UTF_8, Columns.NONE);

    /** Throws an {@link UnreadableException} for bytes that are not in the encoding. */
    public String decode(byte[] file) {
        try {
            return encoding.decode(file);
        } catch (Encoding.Mismatch e) {
            throw new UnreadableException(e.detail(), UnreadableException.Remedy.ENCODING, List.of());
        }
    }
}
