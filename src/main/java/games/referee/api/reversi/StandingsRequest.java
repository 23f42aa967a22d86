package games.referee.api.reversi;

import games.referee.api.core.Selection;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(these = "text", orThese = "base64", ifMissing = Upload.IF_MISSING)
public record StandingsRequest(
        @Doc(Upload.TEXT_DOC) @Input @Nullable String text,
        @Doc(Upload.BYTES_DOC) @Input @Nullable Binary base64,
        @Doc(FROM_DOC) @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,
        @Doc(Selection.GAMES_DOC) @Nullable String games,

        @Doc(
                "The coefficient of the tie-break, up to 1,000: by default the file's own, or else 6. With 0, discs break ties")
        @Nullable
        Double brightwell,

        @Doc("The names of players who left, besides those that the file marks") @Nullable
        List<String> withdrawn,

        @Doc(Replacements.DOC) @Nullable List<Replacement> replace,

        @Doc("The format to print, in place of a table") @CommandLineOnly @Nullable
        Printed to)
        implements FileFields {

    public enum Printed {
        CSV
    }

    public StandingsAnswer answer(Work work) {
        Scoring scoring = new Scoring(this, work);
        scoring.add(null, new Upload(text, base64, hints()));
        return scoring.answer();
    }
}
