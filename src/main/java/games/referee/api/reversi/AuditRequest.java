package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Either;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.Range;
import games.referee.reversi.record.Format;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
@Either(these = "text", orThese = "base64", ifMissing = Upload.IF_MISSING)
public record AuditRequest(
        @Doc(Upload.TEXT_DOC) @Input @Nullable String text,
        @Doc(Upload.BYTES_DOC) @Input @Nullable Binary base64,
        @Doc(FROM_DOC) @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,

        @Doc("Whether to answer with every game, good or not") @Nullable
        Boolean includeGames,

        @Doc("With includeGames: how many games to pass over, by default 0") @Range(min = 0) @Nullable
        Integer offset,

        @Doc("With includeGames: how many games to list, by default 1,000") @Range(min = 1, max = 10_000) @Nullable
        Integer limit)
        implements FileFields {

    private static final int DEFAULT_LIMIT = 1_000;

    public AuditAnswer answer(Work work) {
        int listed = requireNonNullElse(includeGames, false) ? requireNonNullElse(limit, DEFAULT_LIMIT) : 0;
        Audit audit = new Audit(work, requireNonNullElse(offset, 0), listed);
        return audit.answer(new Upload(text, base64, hints()).read(work.limits(), audit::check, audit::skip));
    }
}
