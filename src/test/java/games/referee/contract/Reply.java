package games.referee.contract;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.support.Trees;

/** What came back, unwrapped from its door. */
public record Reply(int status, String mediaType, String body) {

    public static Reply of(int status, String contentType, String body) {
        return new Reply(status, contentType.split(";", 2)[0], body);
    }

    public JsonNode json() {
        return Trees.parse(body);
    }

    void assertJson(int expectedStatus, String expectedType, String fields) {
        String start = body.substring(0, Math.min(400, body.length()));
        assertThat(status + " " + mediaType).as(start).isEqualTo(expectedStatus + " " + expectedType);
        Trees.assertHolds(json(), Trees.literal(fields), "answer");
    }
}
