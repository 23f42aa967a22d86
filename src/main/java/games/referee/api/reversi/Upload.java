package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.Limits;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.reversi.format.Wthor;
import games.referee.reversi.format.Zip;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.notation.SkippedLine;
import games.referee.reversi.notation.TooLargeException;
import games.referee.reversi.reading.UnreadableException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A file of games in a request, as text or as bytes. */
record Upload(@Nullable String text, @Nullable Binary base64, Hints hints) {
    static final String TEXT_DOC = "A file of games in any text format";
    static final String BYTES_DOC = "The bytes of a file in any format, WTHOR, .xlsx and zip included";
    static final String IF_MISSING = "There is no file, or it is empty; send it as {body}, or in text or base64.";

    GameFile read(Limits limits, Consumer<Entry> games, Consumer<SkippedLine> skipped) {
        try {
            return text != null
                    ? GameFile.read(text, hints, whileWanted(games), whileWanted(skipped))
                    : GameFile.read(
                            requireNonNull(base64).bytes(),
                            limits.unpackedBytes(),
                            hints,
                            whileWanted(games),
                            whileWanted(skipped));
        } catch (UnreadableException | TooLargeException e) {
            throw Faults.refusal(e, field());
        }
    }

    private static <T> Consumer<T> whileWanted(Consumer<T> taker) {
        return each -> {
            Work.stopIfAbandoned();
            taker.accept(each);
        };
    }

    boolean isText() {
        return base64 == null || !(Wthor.recognises(base64.bytes()) || isAZip());
    }

    /** A workbook is one too. */
    boolean isAZip() {
        return base64 != null && Zip.recognises(base64.bytes());
    }

    String field() {
        return text != null ? "text" : "base64";
    }
}
