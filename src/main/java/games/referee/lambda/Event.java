package games.referee.lambda;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.util.RawValue;
import games.referee.api.DirectInvoke;
import games.referee.api.Judge;
import games.referee.api.problem.Problem;

/** What Lambda handed to a function. */
@JsonDeserialize(using = EventReader.class)
public sealed interface Event permits Event.Direct, Event.Refused, Event.Foreign, GatewayEvent {

    JsonNode answer(Judge judge);

    static Event of(JsonNode payload) {
        if (payload.has("Records")) {
            return new Foreign();
        }
        return GatewayEvent.isOne(payload) ? new GatewayEvent(payload) : new Direct(payload);
    }

    private static JsonNode written(String json) {
        return JsonNodeFactory.instance.rawValueNode(new RawValue(json));
    }

    record Direct(JsonNode payload) implements Event {
        @Override
        public JsonNode answer(Judge judge) {
            return written(DirectInvoke.answer(judge, payload));
        }
    }

    /** A payload that passed a limit while it was being read. */
    record Refused(Problem problem) implements Event {
        @Override
        public JsonNode answer(Judge judge) {
            return written(DirectInvoke.refuse(problem));
        }
    }

    /** From a queue, a stream or a bucket. Failing keeps its messages from being silently dropped. */
    record Foreign() implements Event {
        @Override
        public JsonNode answer(Judge judge) {
            throw new IllegalArgumentException("An event with Records is not supported: " + judge.functionName()
                    + " takes direct invokes, API Gateway events and function URL requests.");
        }
    }
}
