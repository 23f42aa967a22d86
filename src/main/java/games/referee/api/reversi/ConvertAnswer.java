package games.referee.api.reversi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import games.referee.api.core.Answer;
import games.referee.api.core.field.Binary;
import games.referee.api.core.field.Doc;
import games.referee.reversi.notation.Export;
import games.referee.reversi.record.Format;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {ConvertAnswer.class, ConvertAnswer.LeftOut.class})
public record ConvertAnswer(
        @Doc("The format of the source") Format format,

        @Doc("The format that is written, which is csv where same was asked of a file that is not text")
        Export to,

        @Doc("The games written") int gameCount,
        @Doc("The games that skipFaulty left out") int skippedCount,
        @Doc("The first 1,000 of those") List<LeftOut> skipped,
        @Doc("What else the file lacks, each in a sentence") List<String> notes,
        @Doc("The file") String text,

        @Doc("With same: its bytes, if the source is not in UTF-8") @Nullable
        Binary base64) {

    private static final int MOST_IN_A_HEADER = 100;

    public record LeftOut(
            @Doc("Its place in the whole input, from 1") int index, String detail) {}

    /** The bare file, with the rest in its headers. */
    Answer asAFile() {
        Map<String, String> headers = new HashMap<>(Map.of("Referee-Skipped-Count", String.valueOf(skippedCount)));
        if (skippedCount > 0) {
            headers.put(
                    "Referee-Skipped",
                    skipped.stream()
                            .limit(MOST_IN_A_HEADER)
                            .map(game -> String.valueOf(game.index))
                            .collect(joining(",")));
        }
        if (!notes.isEmpty()) {
            headers.put("Referee-Notes", String.join(" ", notes));
        }
        boolean table = to == Export.CSV || (to == Export.SAME && format == Format.TABLE);
        return base64 == null
                ? new Answer.Bytes(
                        (table ? "text/csv" : "text/plain") + "; charset=utf-8",
                        new Binary(text.getBytes(UTF_8)),
                        headers)
                : new Answer.Bytes("application/octet-stream", base64, headers);
    }
}
