package games.referee.api.reversi;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.core.Answer;
import games.referee.api.core.Selection;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.reversi.notation.Export;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {ConvertRequest.class, Replacement.class})
@Either(these = "text", orThese = "base64", ifMissing = Upload.IF_MISSING)
public record ConvertRequest(
        @Doc(Upload.TEXT_DOC) @Input @Nullable String text,
        @Doc(Upload.BYTES_DOC) @Input @Nullable Binary base64,
        @Doc(FROM_DOC) @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,
        @Doc("The format to write") Export to,

        @Doc("Whether to leave out a game that is faulty or that the format cannot hold, rather than refuse the file")
        @Nullable
        Boolean skipFaulty,

        @Doc(Selection.GAMES_DOC) @Nullable String games,
        @Doc(Selection.PLAYER_DOC) @Nullable String player,

        @Doc(Replacements.DOC) @Nullable List<Replacement> replace)
        implements FileFields {

    public ConvertAnswer answer(Work work) {
        Upload upload = new Upload(text, base64, hints());
        Conversion conversion = new Conversion(this, upload.field(), work);
        return conversion.answer(upload.read(work.limits(), conversion::add, line -> {}));
    }

    Answer fileOf(ConvertAnswer answer) {
        return new Answer.Bytes(
                to.mediaType() + "; charset=utf-8", new Binary(answer.text().getBytes(UTF_8)));
    }
}
