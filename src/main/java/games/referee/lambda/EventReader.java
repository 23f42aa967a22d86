package games.referee.lambda;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.node.NullNode;
import games.referee.api.core.json.Json;
import games.referee.api.core.problem.Refusal;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.IOException;

/** Reads the payload for Funqy, under the limits of the contract rather than those of Funqy's own mapper. */
@RegisterForReflection
public final class EventReader extends JsonDeserializer<Event> {

    @Override
    public Event deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        try {
            return Event.of(Json.read(parser));
        } catch (Refusal refusal) {
            return new Event.Refused(refusal.problem());
        }
    }

    @Override
    public Event getNullValue(DeserializationContext context) {
        return Event.of(NullNode.instance);
    }
}
