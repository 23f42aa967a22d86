package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import games.referee.contract.Door;
import games.referee.contract.Reply;
import games.referee.contract.Request;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** An HTTP door whose every answer also has to fit the OpenAPI document. */
final class Documented implements Door {
    static final Path COPY = Path.of("docs/openapi.yaml");

    private final JsonNode document = new YAMLMapper().readTree(COPY.toFile());
    private final Map<JsonNode, Schema> schemas = new HashMap<>();
    private final Door door;

    Documented(Door door) throws IOException {
        this.door = door;
    }

    JsonNode document() {
        return document;
    }

    @Override
    public boolean carries(Request request) {
        return door.carries(request);
    }

    @Override
    public Reply send(Request request) {
        Reply reply = door.send(request);
        if (describes(request)) {
            assertFits(request, reply);
        }
        return reply;
    }

    boolean describes(Request request) {
        return !operationOf(request).isMissingNode();
    }

    List<String> faults(JsonNode schema, JsonNode value) {
        return schemas.computeIfAbsent(schema, this::strict).validate(value).stream()
                .map(Object::toString)
                .toList();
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
    private Schema strict(JsonNode schema) {
        ObjectNode whole = schema.deepCopy();
        whole.set("components", document.get("components").deepCopy());
        whole.at("/components/schemas")
                .valueStream()
                .filter(record -> record.has("properties"))
                .forEach(record -> ((ObjectNode) record).put("additionalProperties", false));
        return SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12)
                .getSchema(whole);
    }
}
