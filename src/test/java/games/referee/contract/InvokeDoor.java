package games.referee.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import games.referee.api.Judge;
import games.referee.support.Lambda;
import games.referee.support.Trees;
import java.util.List;

public record InvokeDoor(Judge judge, Lambda lambda) implements Door {

    @Override
    public boolean carries(Request request) {
        return request.judge() == judge && request.form() != Request.Form.RAW;
    }

    @Override
    public Reply send(Request request) {
        String body = new String(request.body(), UTF_8);
        JsonNode payload = request.form() == Request.Form.JSON ? Trees.parse(body) : TextNode.valueOf(body);
        for (JsonNode item : payload.isArray() ? payload : List.of(payload)) {
            if (item instanceof ObjectNode object
                    && !object.has("op")
                    && !request.op().equals("batch")) {
                object.put("op", request.op());
            }
        }
        JsonNode value = lambda.invoke(payload.toString());
        if (value.has("error")) {
            return new Reply(
                    value.at("/error/status").intValue(),
                    "application/problem+json",
                    value.get("error").toString());
        }
        return value.isTextual()
                ? new Reply(200, "text/plain", value.textValue() + "\n")
                : new Reply(200, "application/json", value.toString());
    }
}
