package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The files in {@code src/test/resources/inputs}, each in a shape that people have, with its right answer. */
public final class SampleCases {
    private static final Path FOLDER = Path.of("src/test/resources/inputs");

    private SampleCases() {}

    static Stream<Case> all() {
        return new String(read("expected.tsv"), UTF_8)
                .lines()
                .skip(1)
                .map(line -> line.split("\t", 3))
                .map(SampleCases::caseOf);
    }

    public static byte[] read(String name) {
        try {
            return Files.readAllBytes(FOLDER.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Case caseOf(String[] row) {
        String[] route = row[1].split("\\?", 2);
        Request request = Request.raw(REVERSI, route[0], read(row[0])).withQuery(route.length > 1 ? route[1] : "");
        if (!row[2].startsWith("{")) {
            String[] cause = row[2].split(": ", 2);
            String code = cause[0].equals("refused") ? "unreadable" : "illegal-move";
            return request.refused(422, code, "{detail: " + TextNode.valueOf("~" + cause[1]) + "}");
        } else if (row[1].equals("turn")) {
            // A raw board would be answered with one word.
            return Request.json(REVERSI, "turn", "{input: " + TextNode.valueOf(new String(read(row[0]), UTF_8)) + "}")
                    .answers(row[2]);
        }
        return request.answers(row[2]);
    }
}
