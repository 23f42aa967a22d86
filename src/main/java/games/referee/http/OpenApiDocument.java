package games.referee.http;

import static games.referee.http.Schemas.Use.ANSWER;
import static games.referee.http.Schemas.Use.REQUEST;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponse;
import static org.eclipse.microprofile.openapi.OASFactory.createAPIResponses;
import static org.eclipse.microprofile.openapi.OASFactory.createComponents;
import static org.eclipse.microprofile.openapi.OASFactory.createContent;
import static org.eclipse.microprofile.openapi.OASFactory.createExample;
import static org.eclipse.microprofile.openapi.OASFactory.createInfo;
import static org.eclipse.microprofile.openapi.OASFactory.createMediaType;
import static org.eclipse.microprofile.openapi.OASFactory.createOperation;
import static org.eclipse.microprofile.openapi.OASFactory.createParameter;
import static org.eclipse.microprofile.openapi.OASFactory.createPathItem;
import static org.eclipse.microprofile.openapi.OASFactory.createPaths;
import static org.eclipse.microprofile.openapi.OASFactory.createRequestBody;
import static org.eclipse.microprofile.openapi.OASFactory.createServer;

import games.referee.api.Limits;
import games.referee.api.Operation;
import games.referee.api.Operations;
import games.referee.api.RawBody;
import games.referee.api.json.Field;
import games.referee.api.json.Json;
import games.referee.api.json.RecordShape;
import games.referee.api.json.Shape;
import games.referee.api.problem.Failure;
import games.referee.api.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;

/** Writes the OpenAPI document from the table of operations. */
public final class OpenApiDocument implements OASFilter {

    private static final String JSON = "application/json";
    private static final String TEXT = "text/plain";

    private final Schemas schemas = new Schemas();

    @Override
    public void filterOpenAPI(OpenAPI document) {
        document.info(createInfo()
                        .title("Referee")
                        .version("1")
                        .description("A judge for rock-paper-scissors-lizard-Spock and Reversi. A body is JSON or raw"
                                + " by how it starts, whatever its Content-Type. A JSON array is a batch."))
                .servers(List.of(createServer().url("/")))
                .paths(createPaths());
        Operations.ALL.forEach(operation -> document.getPaths().addPathItem(operation.route(), pathOf(operation)));
        document.components(createComponents().addResponse("Problem", problem()).schemas(schemas.named()));
    }

    private PathItem pathOf(Operation<?, ?> operation) {
        PathItem path = createPathItem()
                .POST(described(operation, operation.name(), answers(operation))
                        .requestBody(createRequestBody().required(false).content(requests(operation))));
        if (operation.is(Operation.Trait.GET)) {
            Content answer = content(JSON, schemas.of(operation.answer(), ANSWER));
            path.GET(described(operation, operation.name() + "ByGet", answer));
        }
        return path;
    }

    private org.eclipse.microprofile.openapi.models.Operation described(
            Operation<?, ?> operation, String id, Content answers) {
        var described = createOperation()
                .operationId(id)
                .summary(operation.summary())
                .addTag(operation.judge().functionName())
                .responses(createAPIResponses()
                        .addAPIResponse(
                                "200",
                                createAPIResponse().description("The answer").content(answers))
                        .addAPIResponse("default", createAPIResponse().ref("#/components/responses/Problem")));
        operation.request().fields().stream()
                .filter(Field::option)
                .map(this::parameter)
                .forEach(described::addParameter);
        return described;
    }

    private Parameter parameter(Field option) {
        Shape shape = option.shape() == Shape.Scalar.STRING_OR_STRINGS ? Shape.Scalar.STRING : option.shape();
        return createParameter()
                .in(Parameter.In.QUERY)
                .name(option.name())
                .description(option.meaning())
                .schema(schemas.of(shape, REQUEST));
    }

    private Content requests(Operation<?, ?> operation) {
        Schema one = schemas.of(operation.request(), REQUEST);
        Schema batch = batchOf(operation, List.of(one)).maxItems(Limits.BATCH_ITEMS);
        Content content = content(JSON, Schemas.anyOf(List.of(one, batch)));
        content.getMediaType(JSON)
                .addExample("single", createExample().value(Json.parse(operation.example())))
                .addExample("batch", createExample().value(Json.parse("[" + operation.example() + "]")));
        RawBody<?> raw = operation.rawBody();
        if (raw != null) {
            content.addMediaType(
                    TEXT, createMediaType().schema(Schemas.string()).example(raw.example()));
            if (raw.binary()) {
                content.addMediaType(
                        "application/octet-stream",
                        createMediaType().schema(Schemas.string().format("binary")));
            }
        }
        return content;
    }

    private Content answers(Operation<?, ?> operation) {
        Schema one = schemas.of(operation.answer(), ANSWER);
        Schema batch = batchOf(operation, List.of(one, schemas.of(RecordShape.of(Failure.class), ANSWER)));
        Content content = content(JSON, Schemas.anyOf(List.of(one, batch)));
        return speaksText(operation)
                ? content.addMediaType(TEXT, createMediaType().schema(Schemas.string()))
                : content;
    }

    private APIResponse problem() {
        return createAPIResponse()
                .description("A problem, as in RFC 9457")
                .content(content("application/problem+json", schemas.of(RecordShape.of(Problem.class), ANSWER)));
    }

    private static Schema batchOf(Operation<?, ?> operation, List<Schema> objects) {
        List<Schema> items = new ArrayList<>(objects);
        if (speaksText(operation)) {
            items.add(Schemas.string());
        }
        return Schemas.arrayOf(Schemas.anyOf(items));
    }

    /** Whether it takes a programming problem's own input, and gives its output. */
    private static boolean speaksText(Operation<?, ?> operation) {
        return operation.rawBody() != null && operation.rawBody().plainAnswer() != null;
    }

    private static Content content(String mediaType, Schema schema) {
        return createContent().addMediaType(mediaType, createMediaType().schema(schema));
    }
}
