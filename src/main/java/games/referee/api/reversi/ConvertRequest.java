package games.referee.api.reversi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Answer;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.api.core.problem.Refusal;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.Format;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.record.Inspection;
import games.referee.text.Text;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(
        these = "text",
        orThese = "base64",
        ifMissing = "There is no file, or it is empty; send it as {body}, or in text or base64.")
public record ConvertRequest(
        @Doc(Upload.TEXT_DOC) @Input @Nullable String text,
        @Doc(Upload.BYTES_DOC) @Input @Nullable Binary base64,
        @Doc(Upload.FROM_DOC) @Nullable Format from,
        @Doc("The format to write") Export to,

        @Doc("Whether to leave out a game that is faulty or that the format cannot hold, rather than refuse the file")
        @Nullable
        Boolean skipFaulty) {

    public ConvertAnswer answer(Work work) {
        Upload upload = new Upload(text, base64, from);
        StringBuilder written = new StringBuilder(to.header());
        AtomicInteger gameCount = new AtomicInteger();
        work.listener().progress(() -> gameCount + " games");
        GameFile source = upload.read(
                work.limits(),
                entry -> {
                    Inspection inspection = Inspection.of(entry.game());
                    if (inspection.fault() == null
                            && to.obstacle(inspection.replay().game()).isEmpty()) {
                        work.limits()
                                .checkAnswer(written.append(to.write(
                                                entry, inspection.replay().game()))
                                        .length());
                        gameCount.incrementAndGet();
                    } else if (!requireNonNullElse(skipFaulty, false)) {
                        throw refusal(entry, inspection, upload.field());
                    }
                },
                line -> {});
        return new ConvertAnswer(
                source.format(), gameCount.get(), source.gameCount() - gameCount.get(), written.toString());
    }

    Answer fileOf(ConvertAnswer answer) {
        return new Answer.Bytes(
                to.mediaType() + "; charset=utf-8", new Binary(answer.text().getBytes(UTF_8)));
    }

    private Refusal refusal(Entry entry, Inspection inspection, String field) {
        String game = "Game " + entry.source().number()
                + (entry.source().member() == null
                        ? ""
                        : " of " + Text.quote(entry.source().member()))
                + (entry.line() == null ? "" : ", in line " + entry.line() + ",");
        String cause = inspection.fault() == null
                ? " cannot be written: "
                        + to.obstacle(inspection.replay().game()).orElseThrow() + "."
                : " is faulty. " + inspection.detail();
        return Faults.refusal(inspection, field, game + cause + " With skipFaulty, such games are left out.");
    }
}
