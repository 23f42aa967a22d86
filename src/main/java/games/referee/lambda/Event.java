package games.referee.lambda;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.util.RawValue;
import games.referee.api.core.Answer;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.OperationList;
import games.referee.api.core.problem.Problem;
import java.util.List;

/** What Lambda handed to a function. */
@JsonDeserialize(using = EventReader.class)
public sealed interface Event permits Event.Direct, Event.Refused, Event.Foreign, GatewayEvent {

    JsonNode answer(OperationList function, Dispatcher dispatcher);

    static Event of(JsonNode payload) {
        if (Foreign.isOne(payload)) {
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

    /** From a queue, a stream, a bucket or a bus. Failing keeps its messages from being silently dropped. */
    record Foreign() implements Event {
        private static final List<String> MARKS = List.of("Records", "records", "eventSource", "detail-type");

        /** EventBridge Pipes sends the records as a bare array. */
        static boolean isOne(JsonNode payload) {
            return payload.isArray() ? payload.valueStream().anyMatch(Foreign::isMarked) : isMarked(payload);
        }

        private static boolean isMarked(JsonNode event) {
            return MARKS.stream().anyMatch(event::hasNonNull);
        }

        @Override
        public JsonNode answer(OperationList function, Dispatcher dispatcher) {
            throw new IllegalArgumentException("An event with Records, eventSource or detail-type is not supported: "
                    + function.name() + " takes direct invokes, API Gateway events and function URL requests.");
        }
    }
}
