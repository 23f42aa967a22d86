package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.TextNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/** The files in {@code src/test/resources/inputs}, each in a shape that people have, with its right answer. */
public final class SampleCases {
    private static final Path FOLDER = Path.of("src/test/resources/inputs");

    private record Cause(String code, String words) {}

    /** For each cause that the table describes, the refusal's code and the words that name the cause. */
    private static final Map<String, Cause> CAUSES = Map.of(
            "digits do not say which colour is which",
                    new Cause("unreadable", "digits do not say which colour is which"),
            "numbers do not say which colour is which", new Cause("unreadable", "in numbers, and digits do not say"),
            "the game is legal from the mirrored start", new Cause("illegal-move", "legal from the mirrored start"),
            "these are boards, not games", new Cause("unreadable", "boards, not games"),
            "this is WTHOR's list of players, not of games", new Cause("unreadable", "list of players, not of games"),
            "FEN", new Cause("unreadable", "FEN has discs in hand"),
            "JSON", new Cause("unreadable", "a request in JSON"),
            "bzip2", new Cause("unreadable", "packed with bzip2"),
            "moves beside a board", new Cause("unreadable", "moves that stand beside a board"));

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
        if (row[2].startsWith("refused: ")) {
            Cause cause = CAUSES.get(row[2].substring("refused: ".length()));
            return request.refused(422, cause.code(), "{detail: '~" + cause.words() + "'}");
        } else if (row[1].equals("turn")) {
            // A raw board would be answered with one word.
            return Request.json(REVERSI, "turn", "{input: " + TextNode.valueOf(new String(read(row[0]), UTF_8)) + "}")
                    .answers(row[2]);
        }
        return request.answers(row[2]);
    }
}
