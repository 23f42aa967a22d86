package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import games.referee.api.Judge;
import games.referee.contract.Contract;
import games.referee.contract.HttpDoor;
import games.referee.support.Http;
import games.referee.support.Lambda;
import games.referee.support.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs the README's own command, once for each function. */
@EnabledIfSystemProperty(named = "with", matches = ".*dev.*")
class DevModeIT {

    @TestFactory
    Stream<DynamicNode> withTheDefaultFunction(@TempDir Path folder) throws Exception {
        List<DynamicNode> more = new ArrayList<>();
        for (String page :
                List.of("README.md", "docs/api.md", "docs/recipes.md", "docs/formats.md", "docs/reconstruction.md")) {
            ManualExamples.of(page, folder).forEach(more::add);
        }
        more.add(dynamicTest("serves the page", () -> assertThat(get("/")).contains("<title>Referee</title>")));
        more.add(dynamicTest(
                "serves Swagger UI", () -> assertThat(get("/q/swagger-ui/")).contains("/q/openapi")));
        return Stream.concat(contract(Judge.RPSLS, Map.of()), more.stream());
    }

    private static String get(String path) {
        return Http.REST_ASSURED.get("http://127.0.0.1:8080" + path);
    }

    @TestFactory
    Stream<DynamicNode> withTheOtherFunction() throws Exception {
        return contract(Judge.REVERSI, Map.of("QUARKUS_FUNQY_EXPORT", "reversi"));
    }

    private static Stream<DynamicNode> contract(Judge judge, Map<String, String> environment) throws Exception {
        Program dev = Program.start(Path.of("."), environment, "./mvnw", "quarkus:dev");
        dev.awaitOutput("Installed features");
        String startUp = dev.output();
        return Stream.of(
                        dynamicTest(
                                "starts cleanly", () -> assertThat(startUp).doesNotContain("ERROR", "Docker", "(y/n)")),
                        DynamicContainer.dynamicContainer(
                                "HTTP", Contract.WIRE.at(new HttpDoor(Http.REST_ASSURED, "http://127.0.0.1:8080"))),
                        DynamicContainer.dynamicContainer(
                                "Lambda",
                                Contract.WIRE.at(judge, new Lambda(Http.REST_ASSURED, "http://127.0.0.1:8082"))))
                .onClose(dev::close);
    }
}
