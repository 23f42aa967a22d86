package games.referee.api.reversi;

import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(
        these = "text",
        orThese = "base64",
        ifMissing = "There is no file, or it is empty; send it as {body}, or in text or base64.")
public record AuditRequest(
        @Doc(Upload.TEXT_DOC) @Input @Nullable String text,
        @Doc(Upload.BYTES_DOC) @Input @Nullable Binary base64) {

    public AuditAnswer answer(Work work) {
        Audit audit = new Audit(work.listener());
        return audit.answer(new Upload(text, base64).read(work.limits(), audit::check));
    }
}
