package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Selection;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.notation.Export;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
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

        @Doc("The format to write; same gives the file itself back, with any corrections")
        Export to,

        @Doc("Whether to leave out a game that is faulty or that the format cannot hold, rather than refuse the file")
        @Nullable
        Boolean skipFaulty,

        @Doc(Selection.GAMES_DOC) @Nullable String games,
        @Doc(Selection.PLAYER_DOC) @Nullable String player,

        @Doc(Replacements.DOC) @Nullable List<Replacement> replace)
        implements FileFields {

    public ConvertAnswer answer(Work work) {
        Upload upload = new Upload(text, base64, hints());
        Selection selection = new Selection(games, player);
        Replacements replacements = new Replacements(replace);
        Omissions omissions = new Omissions(to, skipFaulty, work.listener());
        Conversion conversion = new Conversion(to, omissions, work);
        conversion.read(null, upload, checkThatItIsWhole(), entry -> {
            if (!selection.takesNext(entry.game().players())) {
                return;
            }
            int index = selection.index();
            Inspection inspection = Inspection.of(replacements.applyTo(entry.game(), index));
            String replacedIn = replacements.fieldFor(index);
            if (inspection.fault() != null && (to != Export.SAME || replacedIn != null)) {
                omissions.faulty(
                        entry, index, inspection, requireNonNullElse(replacedIn, upload.field()), replacedIn != null);
                return;
            } else if (replacedIn != null) {
                work.listener().remark(() -> Faults.remarkOn(entry, index, "Replaced."));
            }
            // Programs count on its transcripts having one line for each game.
            conversion.add(entry, index, inspection, false);
        });
        selection.checkThatItChose();
        replacements.checkThatAllAreWithin(selection.index());
        return conversion.answer();
    }

    private boolean checkThatItIsWhole() {
        boolean whole = games == null && player == null;
        if (!whole && to == Export.SAME) {
            String field = games == null ? "player" : "games";
            throw ProblemCode.INVALID_FIELD.refusal(
                    field,
                    name -> "same gives the whole file back, so it does not go with " + name.of(field)
                            + ". Ask for another format, such as csv.");
        }
        return whole;
    }
}
