package games.referee.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;

/** An endpoint that invokes one function: Quarkus's mock or AWS's emulator. */
public record Lambda(Http http, String url) {

    /** The function's value, or the runtime's report of its failure. */
    public JsonNode invoke(String payload) {
        Http.Response answer = http.send("POST", url, "application/json", payload.getBytes(UTF_8));
        return Trees.parse(new String(answer.body().bytes(), UTF_8));
    }
}
