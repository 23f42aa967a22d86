package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.Limits;
import games.referee.api.core.field.Binary;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.TooLargeException;
import games.referee.reversi.notation.UnreadableException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file of games in a request, as text or as bytes. */
record Upload(@Nullable String text, @Nullable Binary base64) {
    static final String TEXT_DOC = "A file of games in any text format";
    static final String BYTES_DOC = "The bytes of a file in any format, WTHOR and zip included";

    GameFile read(Limits limits, Consumer<Entry> games) {
        if (text != null && base64 != null) {
            throw ProblemCode.INVALID_FIELD.refusal("base64", "Give either text or base64, but not both.");
        }
        try {
            if (base64 != null) {
                return GameFile.read(base64.bytes(), limits.unpackedBytes(), games);
            } else if (text != null) {
                return GameFile.read(text, games);
            }
        } catch (UnreadableException e) {
            throw ProblemCode.UNREADABLE.refusal(field(), e.detail());
        } catch (TooLargeException e) {
            throw ProblemCode.TOO_LARGE.refusal(field(), requireNonNull(e.getMessage()));
        }
        throw ProblemCode.MISSING_FIELD.refusal(
                "text", "There is no file, or it is empty; send it as the body, or in text or base64.");
    }

    String field() {
        return text != null ? "text" : "base64";
    }
}
