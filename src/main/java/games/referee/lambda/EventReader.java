package games.referee.lambda;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import games.referee.api.core.Body;
import games.referee.api.core.json.Json;
import games.referee.api.core.problem.Refusal;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads the payload for Funqy, under the limits of the contract rather than those of Funqy's own mapper. */
@RegisterForReflection
public final class EventReader extends JsonDeserializer<Event> {

    @Override
    public Event deserialize(JsonParser parser, DeserializationContext context) throws IOException {
        try {
            return Event.of(parser.currentToken().isStructStart() ? readAsText(parser) : Json.read(parser));
        } catch (Refusal refusal) {
            return new Event.Refused(refusal.problem());
        }
    }

    /** As an HTTP body is read. Jackson's parser of bytes would fail on a lone surrogate in a field's name. */
    private static JsonNode readAsText(JsonParser parser) throws IOException {
        ByteArrayOutputStream payload = new ByteArrayOutputStream();
        payload.write(parser.currentToken().asByteArray());
        if (parser.releaseBuffered(payload) < 0) {
            return Json.read(parser);
        } else if (parser.getInputSource() instanceof InputStream rest) {
            rest.transferTo(payload);
        }
        return Json.read(new Body(payload.toByteArray()).text());
    }

    @Override
    public Event getNullValue(DeserializationContext context) {
        return Event.of(NullNode.instance);
    }
}
