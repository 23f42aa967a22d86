package games.referee.http;

import static games.referee.http.Schemas.Use.ANSWER;
import static games.referee.http.Schemas.Use.REQUEST;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponses;
import static org.eclipse.microprofile.openapi.OASFactory.createComponents;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createInfo;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createOperation;
import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createPathItem;
import static org.eclipse.microprofile.openapi.OASFactory.createPaths;
import static org.eclipse.microprofile.openapi.OASFactory.createRequestBody;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityRequirement;
import static org.eclipse.microprofile.openapi.OASFactory.createSecurityScheme;
import static org.eclipse.microprofile.openapi.OASFactory.createServer;
import static org.eclipse.microprofile.openapi.OASFactory.createTag;

import games.referee.api.Judge;
import games.referee.api.core.Answer;
import games.referee.api.core.Limits;
import games.referee.api.core.Operation;
import games.referee.api.core.RawBody;
import games.referee.api.core.Route;
import games.referee.api.core.json.Field;
import games.referee.api.core.json.Json;
import games.referee.api.core.json.ListOf;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.json.Scalar;
import games.referee.api.core.json.Shape;
import games.referee.api.core.problem.Door;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.security.SecurityScheme;
import org.jspecify.annotations.Nullable;

/**
 * Writes the OpenAPI document from the table of operations. Each call has one type of answer, since a generated client
 * makes a union of all that a response lists. So arrays are typed at the {@code batch} route only, and a raw body that
 * gets no JSON back is described in words.
 */
public final class OpenApiDocument implements OASFilter {
    private static final String JSON = "application/json";
    private static final String SIGNATURE = "iam";

    private final Schemas schemas = new Schemas();

    @Override
    public void filterOpenAPI(OpenAPI document) {
        document.info(createInfo()
                        .title("Referee")
                        .version("1")
                        .description("A judge for rock-paper-scissors-lizard-Spock and Reversi. A body is JSON or raw"
                                + " by how it starts, whatever its Content-Type. Every route also takes an array of"
                                + " its requests, and answers it as the batch route does."))
                .servers(List.of(createServer().url("/")))
                .security(List.of(
                        createSecurityRequirement(), createSecurityRequirement().addScheme(SIGNATURE)))
                .paths(createPaths());
        for (Judge judge : Judge.values()) {
            document.addTag(createTag()
                    .name(judge.functionName())
                    .description(judge.function().summary()));
        }
        Judge.routes().forEach(route -> document.getPaths().addPathItem(route.path(), pathOf(route)));
        document.components(createComponents()
                .addResponse("Problem", problem())
                .addSecurityScheme(SIGNATURE, signature())
                .schemas(schemas.named()));
    }

    PathItem pathOf(Route route) {
        Operation<?, ?> operation = route.operation();
        if (operation == null) {
            return batchPathOf(route);
        }
        Content answer = content(JSON, schemas.of(operation.answer(), ANSWER));
        var post = described(route, route.name(), answer)
                .description(rawFormOf(operation))
                .parameters(parametersOf(operation, operation.rawBody()))
                .requestBody(createRequestBody().required(true).content(requestsOf(route, operation)));
        PathItem path = createPathItem().POST(post);
        if (operation.is(Operation.Trait.GET)) {
            Content files = createContent();
            operation
                    .fileTypes()
                    .forEach(type -> files.addMediaType(type, createMediaType().schema(bytes())));
            path.GET(described(
                            route, route.name() + "ByGet", operation.fileTypes().isEmpty() ? answer : files)
                    .parameters(parametersOf(operation, null)));
        }
        return path;
    }

    private PathItem batchPathOf(Route route) {
        Stream<Schema> items = route.operations().stream().map(schemas::itemOf);
        Stream<Schema> answers = Stream.<Shape>concat(
                        route.operations().stream().map(Operation::answer).distinct(), Stream.of(Answer.FAILURE))
                .map(shape -> schemas.of(shape, ANSWER));
        Content request = jsonWithExample(
                route, Schemas.arrayOf(Schemas.anyOf(items.toList())).maxItems(Limits.BATCH_ITEMS));
        return createPathItem()
                .POST(described(
                                route,
                                route.function().name() + "Batch",
                                content(JSON, Schemas.arrayOf(Schemas.anyOf(answers.toList()))))
                        .description(
                                "The answers come in the same order. A bad item yields an error and spoils no other.")
                        .requestBody(createRequestBody().required(true).content(request)));
    }

    private static org.eclipse.microprofile.openapi.models.Operation described(
            Route route, String id, Content answers) {
        APIResponse problem = createAPIResponse().ref("#/components/responses/Problem");
        return createOperation()
                .operationId(id)
                .summary(route.summary())
                .addTag(route.function().name())
                .responses(createAPIResponses()
                        .addAPIResponse(
                                "200",
                                createAPIResponse().description("The answer").content(answers))
                        .addAPIResponse("4XX", problem)
                        .addAPIResponse("default", problem));
    }

    private static @Nullable String rawFormOf(Operation<?, ?> operation) {
        RawBody raw = operation.rawBody();
        if (raw == null || operation.plainAnswer() == null) {
            return null;
        }
        List<String> types = operation.fileTypes().isEmpty() ? List.of("text/plain") : operation.fileTypes();
        return "A raw body, such as `" + raw.example().strip() + "`, is answered as " + String.join(" or ", types)
                + ".";
    }

    /** Every field that fits in a query, but for the one that a raw body fills. */
    private List<Parameter> parametersOf(Operation<?, ?> operation, @Nullable RawBody raw) {
        return operation.request().fieldsAt(Door.HTTP).stream()
                .filter(field -> raw == null || !field.name().equals(raw.field()))
                .filter(field -> !(field.shape() instanceof ListOf list && list.item() instanceof RecordShape<?>))
                .map(this::parameterOf)
                .toList();
    }

    private Parameter parameterOf(Field field) {
        boolean oneOrMany = field.shape() instanceof Scalar scalar && scalar.kind() == Scalar.Kind.STRING_OR_STRINGS;
        return createParameter()
                .in(Parameter.In.QUERY)
                .name(field.name())
                .description(field.meaning())
                .explode(field.shape() instanceof ListOf ? Boolean.FALSE : null)
                .schema(oneOrMany ? Schemas.string() : schemas.of(field.shape(), REQUEST));
    }

    private Content requestsOf(Route route, Operation<?, ?> operation) {
        Content content = jsonWithExample(route, schemas.of(operation.request(), REQUEST));
        RawBody raw = operation.rawBody();
        if (raw != null && operation.plainAnswer() == null) {
            content.addMediaType(
                    "text/plain", createMediaType().schema(Schemas.string()).example(raw.example()));
            if (raw.binary()) {
                content.addMediaType(
                        "application/octet-stream", createMediaType().schema(bytes()));
            }
        }
        return content;
    }

    private APIResponse problem() {
        return createAPIResponse()
                .description("A problem, as in RFC 9457")
                .content(content("application/problem+json", schemas.of(Answer.PROBLEM, ANSWER)));
    }

    private static SecurityScheme signature() {
        return createSecurityScheme()
                .type(SecurityScheme.Type.APIKEY)
                .in(SecurityScheme.In.HEADER)
                .name("Authorization")
                .description("AWS Signature Version 4 for the service execute-api. A stack with Access=iam needs it;"
                        + " a public stack and the local server need nothing.")
                .addExtension("x-amazon-apigateway-authtype", "awsSigv4");
    }

    private static Content jsonWithExample(Route route, Schema schema) {
        return createContent()
                .addMediaType(JSON, createMediaType().schema(schema).example(Json.parse(route.example())));
    }

    private static Schema bytes() {
        return Schemas.string().format("binary");
    }

    private static Content content(String mediaType, Schema schema) {
        return createContent().addMediaType(mediaType, createMediaType().schema(schema));
    }
}
