package games.referee.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.support.Trees;
import java.util.Base64;

/** What came back, unwrapped from its door. */
public record Reply(int status, String mediaType, String body) {

    /** The command line names no type for a file. */
    static final String UNTYPED = "*/*";

    public static Reply of(int status, String contentType, byte[] body) {
        boolean png = body.length > 0 && body[0] == (byte) 0x89;
        return new Reply(
                status,
                contentType.split(";", 2)[0],
                png ? Base64.getEncoder().encodeToString(body) : new String(body, UTF_8));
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
