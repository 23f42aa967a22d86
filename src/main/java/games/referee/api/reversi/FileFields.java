package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.notation.Hints;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import org.jspecify.annotations.Nullable;

/** The fields by which a request says how its file is to be read. Each such request has them as its own components. */
interface FileFields {
    String FROM_DOC = "The format of the file; without it, the content decides";
    String ENCODING_DOC = "The charset of a file that is not UTF-8 and has no byte-order mark, as in windows-1250";
    String COLUMNS_DOC = "What a table's columns hold where their headers do not say, as in black=Zwart,white=Wit";

    @Nullable
    Format from();

    @Nullable
    Encoding encoding();

    @Nullable
    Columns columns();

    default Hints hints() {
        return new Hints(
                from(), requireNonNullElse(encoding(), Encoding.UTF_8), requireNonNullElse(columns(), Columns.NONE));
    }
}
