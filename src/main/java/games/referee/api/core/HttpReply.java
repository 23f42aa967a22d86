package games.referee.api.core;

import games.referee.api.core.json.JsonWriter;
import games.referee.api.core.problem.Problem;
import java.util.HashMap;
import java.util.Map;

/** An HTTP response, for a door to put on its own wire. */
public record HttpReply(int status, Map<String, String> headers, Answer body) {
    public static final HttpReply NO_CONTENT = new HttpReply(204, Map.of(), new Answer.JsonText(""));

    public static HttpReply of(Answer answer) {
        HttpReply reply = of(200, answer.mediaType(), answer);
        return answer instanceof Answer.Bytes file ? reply.withHeaders(file.headers()) : reply;
    }

    public static HttpReply problem(Problem problem) {
        return of(
                problem.status(),
                "application/problem+json",
                new Answer.JsonText(JsonWriter.write(Answer.PROBLEM, problem)));
    }

    public HttpReply withHeader(String name, String value) {
        return withHeaders(Map.of(name, value));
    }

    private HttpReply withHeaders(Map<String, String> added) {
        Map<String, String> more = new HashMap<>(headers);
        more.putAll(added);
        return new HttpReply(status, Map.copyOf(more), body);
    }

    private static HttpReply of(int status, String contentType, Answer body) {
        // Answers echo users' text, which no browser may take for a page.
        return new HttpReply(status, Map.of("Content-Type", contentType, "X-Content-Type-Options", "nosniff"), body);
    }
}
