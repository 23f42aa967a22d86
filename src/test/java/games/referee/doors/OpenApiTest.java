package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import games.referee.api.Judge;
import games.referee.api.core.Operation;
import games.referee.api.core.Route;
import games.referee.contract.Case;
import games.referee.contract.Contract;
import games.referee.contract.HttpDoor;
import games.referee.contract.Reply;
import games.referee.contract.Request;
import games.referee.support.Http;
import games.referee.support.Trees;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class OpenApiTest {

    @TestHTTPResource
    URI root;

    private String url;
    private Documented door;

    @BeforeEach
    void connect() throws IOException {
        url = "http://127.0.0.1:" + root.getPort();
        door = new Documented(new HttpDoor(Http.JDK, url));
    }

    @Test
    void theCheckedInCopyHasNotDrifted() throws IOException {
        String yaml = Http.JDK.get(url + "/q/openapi");
        Path current = Files.writeString(Path.of("target/openapi.yaml"), yaml);

        assertThat(door.document().equals(new YAMLMapper().readTree(yaml)))
                .as("If the change is meant: cp %s %s", current, Documented.COPY)
                .isTrue();
    }

    /** {@link PackagedServerIT} holds the answers to the document. */
    @Test
    void theDocumentDescribesEveryCaseThatHasARoute() {
        assertThat(Contract.WHOLE
                        .cases()
                        .map(Case::request)
                        .filter(request -> request.route()
                                .filter(route -> route.methods().contains(request.method()))
                                .isPresent()))
                .hasSizeGreaterThan(200)
                .allMatch(door::describes);
    }

    @Test
    void everyExampleWorks() {
        JsonNode document = door.document();
        assertThat(document.get("paths")).hasSameSizeAs(Judge.routes());
        for (Judge judge : Judge.values()) {
            for (Route route : judge.function().routes()) {
                JsonNode json =
                        document.get("paths").get(route.path()).at("/post/requestBody/content/application~1json");
                assertThat(door.faults(json.get("schema"), json.get("example"))).isEmpty();

                List<String> examples =
                        new ArrayList<>(List.of(json.get("example").toString()));
                if (route.operation() != null && route.operation().rawBody() != null) {
                    examples.add(route.operation().rawBody().example());
                }
                for (String example : examples) {
                    boolean needsTarget = route.name().equals("convert") && !example.startsWith("{");
                    boolean searchesLong =
                            route.is(Operation.Trait.LONG) && route.searches() && !example.contains("budgetMs");
                    Request request = Request.raw(judge, route.name(), example)
                            .withQuery(needsTarget ? "to=csv" : searchesLong ? "budgetMs=100" : "");
                    Reply reply = door.send(request);
                    assertThat(reply.status()).as(reply.body()).isEqualTo(200);
                    assertThat(reply.body()).doesNotContain("\"error\"");
                }
            }
        }
    }

    @Test
    void aMissingFieldAWrongValueAndAnUndocumentedFieldDoNotFit() {
        JsonNode schema = Trees.literal("{$ref: '#/components/schemas/RoundAnswer'}");
        ObjectNode answer = (ObjectNode) door.send(Request.json(Judge.RPSLS, "round", "{input: 'rock rock'}"))
                .json();

        assertThat(door.faults(schema, answer)).isEmpty();
        assertThat(door.faults(schema, answer.deepCopy().<ObjectNode>without("rule")))
                .isNotEmpty();
        assertThat(door.faults(schema, answer.deepCopy().put("winner", "nobody")))
                .isNotEmpty();
        assertThat(door.faults(schema, answer.deepCopy().put("extra", 1))).isNotEmpty();
    }
}
