package games.referee.api.core;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.core.field.Binary;
import games.referee.api.core.json.Codecs;
import games.referee.api.core.json.JsonWriter;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.problem.Failure;
import games.referee.api.core.problem.Problem;
import games.referee.text.Text;
import java.util.Map;

/** What a call gives back, for a door to put on its own wire. */
public sealed interface Answer {
    RecordShape<Problem> PROBLEM = Codecs.STANDARD.shapeOf(Problem.class);
    RecordShape<Failure> FAILURE = Codecs.STANDARD.shapeOf(Failure.class);

    String mediaType();

    byte[] bytes();

    /** A refusal where an answer would stand: as the value of a direct invoke, or in a batch. */
    static JsonText failure(Problem problem) {
        return new JsonText(JsonWriter.write(FAILURE, new Failure(problem)));
    }

    record JsonText(String text) implements Answer {
        @Override
        public String mediaType() {
            return "application/json";
        }

        @Override
        public byte[] bytes() {
            return text.getBytes(UTF_8);
        }
    }

    /** A puzzle's own output, without its line end. */
    record Line(String text) implements Answer {
        @Override
        public String mediaType() {
            return "text/plain; charset=utf-8";
        }

        @Override
        public byte[] bytes() {
            return (Text.onOneLine(text) + "\n").getBytes(UTF_8);
        }
    }

    /** A file or an image, with what HTTP should say beside it. */
    record Bytes(String mediaType, Binary content, Map<String, String> headers) implements Answer {
        public Bytes(String mediaType, Binary content) {
            this(mediaType, content, Map.of());
        }

        @Override
        public byte[] bytes() {
            return content.bytes();
        }
    }
}
