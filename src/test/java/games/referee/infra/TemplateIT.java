package games.referee.infra;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.Judge;
import games.referee.api.core.Limits;
import games.referee.api.core.Route;
import games.referee.support.Trees;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "with", matches = ".*infra.*")
class TemplateIT {
    private static Stack byDefault;
    private static Stack opened;

    @BeforeAll
    static void transform() throws Exception {
        byDefault = new Stack(Map.of());
        opened = new Stack(Map.of("Access", "public", "CorsOrigins", "https://example.org", "Architecture", "arm64"));
    }

    @Test
    void everyRouteNeedsIamUnlessMadePublic() {
        assertThat(each(byDefault, "AWS::ApiGatewayV2::Route", "/AuthorizationType"))
                .containsOnly("AWS_IAM");
        assertThat(each(opened, "AWS::ApiGatewayV2::Route", "/AuthorizationType"))
                .containsOnly("NONE");
    }

    @Test
    void onlyAPreflightGoesUnsignedAndOnlyWithCors() throws Exception {
        Stack withCors = new Stack(Map.of("CorsOrigins", "https://example.org"));
        for (Route route : Judge.routes()) {
            assertThat(routeFor(withCors, "OPTIONS " + route.path())
                            .get("AuthorizationType")
                            .asText())
                    .isEqualTo("NONE");
        }
        assertThat(withCors.all("AWS::ApiGatewayV2::Route"))
                .allMatch(route -> route.get("AuthorizationType").asText().equals("NONE")
                        == route.get("RouteKey").asText().startsWith("OPTIONS"));
    }

    @Test
    void refereeAnswersEveryMethodAndPath() {
        assertThat(Stream.of("HEAD /v1/rpsls/rules", "HEAD /v1/reversi/picture", "PUT /v1/reversi/turn", "GET /nowhere")
                        .map(request -> functionBehind(byDefault, request)))
                .containsExactly("RpslsFunction", "ReversiFunction", "ReversiFunction", "RpslsFunction");
    }

    @Test
    void everySearchIsCappedAndThrottledApart() throws Exception {
        Stack capped = new Stack(Map.of("MaxBudgetMs", "500", "SearchesPerSecond", "0.5"));
        assertThat(capped.properties("ReversiFunction")
                        .at("/Environment/Variables/REFEREE_MAX_BUDGET_MS")
                        .asText())
                .isEqualTo("500");
        for (Route route : Judge.routes()) {
            String key =
                    routeFor(capped, "POST " + route.path()).get("RouteKey").asText();
            assertThat(capped.properties("Stage")
                            .path("RouteSettings")
                            .path(key)
                            .path("ThrottlingRateLimit")
                            .asText())
                    .as(key)
                    .isEqualTo(route.searches() ? "0.5" : "");
        }
    }

    @Test
    void aClassOfThirtyCanOpenThePageAtOnceWhateverTheApisThrottle() throws Exception {
        Stack stack = new Stack(Map.of("RequestsPerSecond", "1", "RequestBurst", "1"));
        Path page = Path.of("src/main/resources/META-INF/resources");
        List<String> routes;
        try (Stream<Path> files = Files.walk(page)) {
            routes = files.filter(Files::isRegularFile)
                    .map(file -> routeFor(stack, "GET /" + page.relativize(file))
                            .get("RouteKey")
                            .asText())
                    .toList();
        }
        JsonNode throttle = stack.properties("Stage").path("RouteSettings").path("$default");

        assertThat(routes).containsOnly("$default");
        assertThat(throttle.path("ThrottlingBurstLimit").asInt()).isGreaterThanOrEqualTo(30 * routes.size());
        assertThat(throttle.path("ThrottlingRateLimit").asInt()).isGreaterThanOrEqualTo(3 * routes.size());
    }

    /** Settings for a route that is not there yet would fail the deploy. */
    @Test
    void theStageWaitsForEveryRouteThatItThrottles() {
        assertThat(byDefault
                        .dependenciesOf("Stage")
                        .map(route ->
                                byDefault.properties(route).get("RouteKey").asText()))
                .containsExactlyInAnyOrderElementsOf(
                        byDefault.properties("Stage").get("RouteSettings")::fieldNames);
    }

    @Test
    void corsIsOffUnlessOriginsAreGiven() {
        assertThat(byDefault.properties("Api").has("CorsConfiguration")).isFalse();
        assertThat(opened.properties("Api")
                        .at("/CorsConfiguration/AllowOrigins/Fn::Split/1")
                        .asText())
                .isEqualTo("https://example.org");
    }

    @Test
    void everyOperationHasARouteToItsFunction() {
        for (Stack stack : List.of(byDefault, opened)) {
            for (Route route : Judge.routes()) {
                for (String method : route.methods()) {
                    String function = functionBehind(stack, method + " " + route.path());
                    assertThat(stack.properties(function)
                                    .at("/Environment/Variables/QUARKUS_FUNQY_EXPORT")
                                    .asText())
                            .isEqualTo(route.function().name());
                    assertThat(stack.all("AWS::Lambda::Permission"))
                            .filteredOn(permission ->
                                    permission.at("/FunctionName/Ref").asText().equals(function))
                            .singleElement()
                            .extracting(permission ->
                                    permission.at("/SourceArn/Fn::Sub").asText())
                            .asString()
                            .satisfies(arn -> assertThat("$default/" + method + route.path())
                                    .matches(arn.substring(arn.indexOf("${Api}/") + 7)
                                            .replace("*", ".*")));
                }
            }
        }
    }

    @Test
    void theOnlyRoleCanOnlyWriteTheFunctionsLogs() {
        for (Stack stack : List.of(byDefault, opened)) {
            assertThat(stack.all("AWS::IAM::Role")).singleElement().satisfies(role -> {
                assertThat(role.has("ManagedPolicyArns")).isFalse();
                Trees.assertHolds(role.get("Policies"), Trees.literal("""
                        [{PolicyDocument: {Statement: [{Action: ['logs:CreateLogStream', 'logs:PutLogEvents'],
                          Resource: [{'Fn::GetAtt': ['RpslsLogs', 'Arn']}, {'Fn::GetAtt': ['ReversiLogs', 'Arn']}]}]}}]"""), "Policies");
            });
            assertThat(each(stack, "AWS::Lambda::Function", "/Role/Fn::GetAtt/0"))
                    .containsOnly("FunctionRole");
        }
    }

    @Test
    void functionsAreNativeAndLogJson() {
        assertThat(each(byDefault, "AWS::Lambda::Function", "/Runtime")).containsOnly("provided.al2023");
        assertThat(each(byDefault, "AWS::Lambda::Function", "/Architectures/0")).containsOnly("x86_64");
        assertThat(each(opened, "AWS::Lambda::Function", "/Architectures/0")).containsOnly("arm64");
        assertThat(each(byDefault, "AWS::Lambda::Function", "/LoggingConfig/LogFormat"))
                .containsOnly("JSON");
        assertThat(each(byDefault, "AWS::Logs::LogGroup", "/RetentionInDays")).containsExactly("14", "14", "14");
    }

    @Test
    void reconstructionHasAWholeCoreAndOutlastsItsLargestBudget() {
        JsonNode function = byDefault.properties(functionBehind(byDefault, "POST /v1/reversi/reconstruct"));

        assertThat(function.get("MemorySize").intValue()).isGreaterThanOrEqualTo(1_769);
        // API Gateway gives up after 29 s.
        assertThat(function.get("Timeout").intValue() * 1_000).isBetween(Limits.MAX_BUDGET_MS * 3 / 2, 29_000);
    }

    @Test
    void theApiIsThrottledLoggedAndWatched() {
        JsonNode stage = byDefault.properties("Stage");
        assertThat(stage.at("/DefaultRouteSettings/ThrottlingRateLimit").asInt())
                .isPositive();
        assertThat(stage.at("/DefaultRouteSettings/ThrottlingBurstLimit").asInt())
                .isPositive();
        String format = stage.at("/AccessLogSettings/Format").asText();
        assertThat(format).doesNotContain("\n").contains("$context.integrationErrorMessage");
        assertThat(Trees.parse(format).path("requestId").asText()).isEqualTo("$context.requestId");
        assertThat(each(byDefault, "AWS::CloudWatch::Alarm", "/MetricName"))
                .containsExactlyInAnyOrder("Errors", "Errors", "Throttles", "Throttles", "5xx");
        assertThat(byDefault.outputs().fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("Url", "RpslsFunctionName", "ReversiFunctionName");
    }

    /** As API Gateway chooses: a full match before a greedy one before the default, and the most literal first. */
    private static JsonNode routeFor(Stack stack, String request) {
        return stack.all("AWS::ApiGatewayV2::Route").stream()
                .filter(route -> request.matches(route.get("RouteKey")
                        .asText()
                        .replace("{op}", "[^/]+")
                        .replace("{proxy+}", ".+")
                        .replace("ANY", "\\w+")
                        .replace("$default", ".*")))
                .min(Comparator.comparing(route -> Stream.of("$default", "{proxy+}", "{op}", "ANY")
                        .map(part -> route.get("RouteKey").asText().contains(part) ? "1" : "0")
                        .collect(joining())))
                .orElseThrow(() -> new AssertionError("No route takes " + request));
    }

    private static String functionBehind(Stack stack, String request) {
        JsonNode route = routeFor(stack, request);
        String integration = route.at("/Target/Fn::Sub").asText().replaceAll("integrations/\\$\\{(\\w+)}", "$1");
        return stack.properties(integration).at("/IntegrationUri/Fn::GetAtt/0").asText();
    }

    private static List<String> each(Stack stack, String type, String pointer) {
        return stack.all(type).stream()
                .map(properties -> properties.at(pointer).asText())
                .toList();
    }
}
