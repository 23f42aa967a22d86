package games.referee.api.reversi;

import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.notation.Format;
import games.referee.reversi.notation.UnreadableException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(these = "text", orThese = "base64")
public record AuditRequest(
        @Doc("A file of transcripts, PGN or GGF") @Input @Nullable
        String text,

        @Doc("The bytes of a file in any format, WTHOR included") @Input @Nullable
        Binary base64) {

    public AuditAnswer answer(Work work) {
        if (text != null && base64 != null) {
            throw ProblemCode.INVALID_FIELD.refusal("base64", "Give either text or base64, but not both.");
        }
        Audit audit = new Audit(work.listener());
        try {
            if (base64 != null) {
                return audit.answer(Format.readAll(base64.bytes(), audit::check));
            } else if (text != null) {
                return audit.answer(Format.readAll(text, audit::check));
            }
        } catch (UnreadableException e) {
            throw ProblemCode.UNREADABLE.refusal(text != null ? "text" : "base64", e.detail());
        }
        throw ProblemCode.MISSING_FIELD.refusal("text", "There is no file; send it as the body, or in text or base64.");
    }
}
