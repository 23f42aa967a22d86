package games.referee.doors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import games.referee.api.Judge;
import games.referee.api.core.Route;
import games.referee.contract.Case;
import games.referee.contract.Contract;
import games.referee.contract.HttpDoor;
import games.referee.contract.Reply;
import games.referee.contract.Request;
import games.referee.support.Trees;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OpenApiTest {

    private static final Path COPY = Path.of("docs/openapi.yaml");

    @TestHTTPResource
    URI root;

    private String yaml;
    private JsonNode document;
    private HttpDoor door;

    @BeforeEach
    void fetch() throws IOException {
        door = new HttpDoor("http://127.0.0.1:" + root.getPort());
        yaml = new String(RestAssured.get(door.url() + "/q/openapi").asByteArray(), UTF_8);
        document = new YAMLMapper().readTree(yaml);
    }

    @Test
    void theCheckedInCopyHasNotDrifted() throws IOException {
        Path current = Files.writeString(Path.of("target/openapi.yaml"), yaml);

        assertThat(document.equals(new YAMLMapper().readTree(COPY.toFile())))
                .as("If the change is meant: cp %s %s", current, COPY)
                .isTrue();
    }

    @Test
    void everyAnswerOfTheContractFits() {
        assertThat(Contract.cases()
                        .map(Case::request)
                        .filter(request -> !operationOf(request).isMissingNode()))
                .hasSizeGreaterThan(200)
                .allSatisfy(request -> assertFits(request, door.send(request)));
    }

    @Test
    void everyExampleWorks() {
        assertThat(document.get("paths")).hasSameSizeAs(Judge.routes());
        for (Judge judge : Judge.values()) {
            for (Route route : judge.function().routes()) {
                JsonNode json =
                        document.get("paths").get(route.path()).at("/post/requestBody/content/application~1json");
                assertThat(faults(json.get("schema"), json.get("example"))).isEmpty();

                List<String> examples =
                        new ArrayList<>(List.of(json.get("example").toString()));
                if (route.operation() != null && route.operation().rawBody() != null) {
                    examples.add(route.operation().rawBody().example());
                }
                for (String example : examples) {
                    boolean needsTarget = route.name().equals("convert") && !example.startsWith("{");
                    Request request = Request.raw(judge, route.name(), example).withQuery(needsTarget ? "to=csv" : "");
                    Reply reply = door.send(request);
                    assertThat(reply.status()).as(reply.body()).isEqualTo(200);
                    assertThat(reply.body()).doesNotContain("\"error\"");
                    assertFits(request, reply);
                }
            }
        }
    }

    @Test
    void aMissingFieldAWrongValueAndAnUndocumentedFieldDoNotFit() {
        JsonNode schema = Trees.literal("{$ref: '#/components/schemas/RoundAnswer'}");
        ObjectNode answer = (ObjectNode) door.send(Request.json(Judge.RPSLS, "round", "{input: 'rock rock'}"))
                .json();

        assertThat(faults(schema, answer)).isEmpty();
        assertThat(faults(schema, answer.deepCopy().<ObjectNode>without("rule")))
                .isNotEmpty();
        assertThat(faults(schema, answer.deepCopy().put("winner", "nobody"))).isNotEmpty();
        assertThat(faults(schema, answer.deepCopy().put("extra", 1))).isNotEmpty();
    }

    private JsonNode operationOf(Request request) {
        return document.path("paths").path(request.path()).path(request.method().toLowerCase(Locale.ROOT));
    }

    private void assertFits(Request request, Reply reply) {
        JsonNode operation = operationOf(request);
        JsonNode response = reply.status() == 200
                ? operation.at("/responses/200")
                : document.at(operation.at("/responses/4XX/$ref").asText().substring(1));
        if (!reply.mediaType().contains("json")) {
            assertThat(operation.path("description").asText() + response).contains(reply.mediaType());
            return;
        }
        JsonNode schema =
                response.required("content").required(reply.mediaType()).required("schema");
        JsonNode body = reply.json();
        if (body.isArray()) {
            schema = operationOf(Request.raw(request.judge(), "batch", ""))
                    .at("/responses/200/content/application~1json/schema");
            ((ArrayNode) body).removeIf(JsonNode::isTextual);
        }
        // A puzzle's input in a JSON string gets its output in one, which the document leaves to the manual.
        if (!body.isTextual()) {
            assertThat(faults(schema, body)).as("%.300s", reply.body()).isEmpty();
        }
    }

    /** Stricter than the document, which lets answers gain fields: here each field has to be in it already. */
    private List<String> faults(JsonNode schema, JsonNode value) {
        ObjectNode whole = schema.deepCopy();
        whole.set("components", document.get("components").deepCopy());
        whole.at("/components/schemas")
                .valueStream()
                .filter(record -> record.has("properties"))
                .forEach(record -> ((ObjectNode) record).put("additionalProperties", false));
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(whole)
                .validate(value)
                .stream()
                .map(Object::toString)
                .toList();
    }
}
