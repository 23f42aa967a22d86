package games.referee.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.core.Body;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.HttpApi;
import games.referee.api.core.HttpCall;
import games.referee.api.core.Limits;
import games.referee.api.core.OperationList;

/** A function's two network doors, without a network. */
public record InProcess(OperationList function) {
    private static final Dispatcher DISPATCHER = new Dispatcher(Limits.NETWORK);

    public JsonNode post(String op, String query, String body) {
        HttpCall call =
                new HttpCall("POST", "/v1/" + function.name() + "/" + op, query, new Body(body.getBytes(UTF_8)));
        return Trees.parse(new String(
                new HttpApi(function.routes(), DISPATCHER).reply(call).body().bytes(), UTF_8));
    }

    /** The payload is JSON as {@link Trees#literal} reads it. */
    public JsonNode invoke(String payload) {
        return Trees.parse(DISPATCHER.invoke(function, Trees.literal(payload)).text());
    }
}
