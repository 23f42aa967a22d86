package games.referee.lambda;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.util.RawValue;
import games.referee.api.core.Answer;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.OperationList;
import games.referee.api.core.problem.Problem;

/** What Lambda handed to a function. */
@JsonDeserialize(using = EventReader.class)
public sealed interface Event permits Event.Direct, Event.Refused, Event.Foreign, GatewayEvent {

    JsonNode answer(OperationList function, Dispatcher dispatcher);

    static Event of(JsonNode payload) {
        if (payload.has("Records")) {
            return new Foreign();
        }
        return GatewayEvent.isOne(payload) ? new GatewayEvent(payload) : new Direct(payload);
    }

    private static JsonNode written(Answer.JsonText json) {
        return JsonNodeFactory.instance.rawValueNode(new RawValue(json.text()));
    }

    record Direct(JsonNode payload) implements Event {
        @Override
        public JsonNode answer(OperationList function, Dispatcher dispatcher) {
            return written(dispatcher.invoke(function, payload));
        }
    }

    /** A payload that passed a limit while it was being read. */
    record Refused(Problem problem) implements Event {
        @Override
        public JsonNode answer(OperationList function, Dispatcher dispatcher) {
            return written(Answer.failure(problem));
        }
    }

    /** From a queue, a stream or a bucket. Failing keeps its messages from being silently dropped. */
    record Foreign() implements Event {
        @Override
        public JsonNode answer(OperationList function, Dispatcher dispatcher) {
            throw new IllegalArgumentException("An event with Records is not supported: " + function.name()
                    + " takes direct invokes, API Gateway events and function URL requests.");
        }
    }
}
