package games.referee.api.reversi;

import games.referee.api.field.Doc;
import games.referee.api.problem.ProblemCode;
import games.referee.reversi.notation.Format;
import games.referee.reversi.notation.UnreadableException;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record AuditRequest(
        @Doc("A file of transcripts, PGN or GGF") @Nullable String text,

        @Doc("The bytes of a file in any format, WTHOR included") @Nullable
        ByteBuffer base64) {

    public AuditAnswer answer() {
        if (text != null && base64 != null) {
            throw ProblemCode.INVALID_FIELD.refusal("base64", "Give either text or base64, but not both.");
        }
        Audit audit = new Audit();
        try {
            if (base64 != null) {
                byte[] file = new byte[base64.remaining()];
                base64.duplicate().get(file);
                return audit.answer(Format.readAll(file, audit::check));
            } else if (text != null) {
                return audit.answer(Format.readAll(text, audit::check));
            }
        } catch (UnreadableException e) {
            throw ProblemCode.UNREADABLE.refusal(text != null ? "text" : "base64", e.detail());
        }
        throw ProblemCode.MISSING_FIELD.refusal("text", "There is no file; send it as the body, or in text or base64.");
    }
}
