package games.referee.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import io.restassured.RestAssured;

/** An endpoint that invokes one function: Quarkus's mock or AWS's emulator. */
public record Lambda(String url) {

    /** The function's value, or the runtime's report of its failure. */
    public JsonNode invoke(String payload) {
        byte[] answer = RestAssured.given()
                .contentType("application/json")
                .body(payload.getBytes(UTF_8))
                .post(url)
                .asByteArray();
        return Trees.parse(new String(answer, UTF_8));
    }
}
