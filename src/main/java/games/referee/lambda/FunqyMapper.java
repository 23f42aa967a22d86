package games.referee.lambda;

import com.amazonaws.services.lambda.runtime.CognitoIdentity;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import io.quarkus.amazon.lambda.runtime.ClientContextImpl;
import io.quarkus.arc.Unremovable;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The mapper that Funqy reads events with. Quarkus's own would bring two libraries for dates into the image. */
final class FunqyMapper {
    private FunqyMapper() {}

    @Produces
    @Singleton
    @Unremovable
    static ObjectMapper mapper() {
        return new ObjectMapper()
                // Funqy adds Joda's module, unless one of its name is there.
                .registerModule(new SimpleModule("jackson-datatype-joda"))
                // Referee has no use for what Lambda says about a caller, and Quarkus would fail on reading it.
                .registerModule(new SimpleModule()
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
