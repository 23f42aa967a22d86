package games.referee.lambda;

import com.amazonaws.services.lambda.runtime.CognitoIdentity;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.quarkus.amazon.lambda.runtime.ClientContextImpl;
import io.quarkus.jackson.ObjectMapperCustomizer;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Has Quarkus pass over what Lambda says about a caller, which Referee has no use for. Left alone, it would try to make
 * an instance of the interface {@code CognitoIdentity}, and fail the invocation.
 */
@Singleton
class CallerHeaders implements ObjectMapperCustomizer {

    @Override
    public void customize(ObjectMapper mapper) {
        mapper.registerModule(new SimpleModule()
                .addDeserializer(CognitoIdentity.class, new Unread<>())
                .addDeserializer(ClientContextImpl.class, new Unread<>()));
    }

    private static final class Unread<T> extends JsonDeserializer<T> {
        @Override
        public @Nullable T deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            parser.skipChildren();
            return null;
        }
    }
}
