package games.referee.api;

import games.referee.api.json.Json;
import games.referee.api.problem.Problem;
import java.util.HashMap;
import java.util.Map;

/** An HTTP response, for a door to put on its own wire. */
public record HttpReply(int status, Map<String, String> headers, String body) {

    static HttpReply json(String body) {
        return of(200, "application/json", body);
    }

    static HttpReply text(String body) {
        return of(200, "text/plain; charset=utf-8", body);
    }

    public static HttpReply problem(Problem problem) {
        return of(problem.status(), "application/problem+json", Json.write(problem));
    }

    public HttpReply withHeader(String name, String value) {
        Map<String, String> more = new HashMap<>(headers);
        more.put(name, value);
        return new HttpReply(status, Map.copyOf(more), body);
    }

    private static HttpReply of(int status, String contentType, String body) {
        // Answers echo users' text, which no browser may take for a page.
        return new HttpReply(status, Map.of("Content-Type", contentType, "X-Content-Type-Options", "nosniff"), body);
    }
}
