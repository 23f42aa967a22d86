package games.referee.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.Judge;
import games.referee.api.core.Body;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.HttpApi;
import games.referee.api.core.HttpCall;
import games.referee.api.core.HttpReply;
import games.referee.api.core.Limits;
import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Between the server's requests and responses and the contract's. */
@Singleton
@Startup
final class Wire {
    private final HttpApi api;

    Wire(@ConfigProperty(name = Limits.BUDGET_SETTING) Optional<String> maxBudgetMs) {
        api = new HttpApi(Judge.routes(), new Dispatcher(Limits.NETWORK.withBudgetSetting(maxBudgetMs.orElse(null))));
    }

    HttpApi api() {
        return api;
    }

    static HttpCall call(HttpServerRequest request, byte[] body) {
        // The server reads a request line as Latin-1, and curl sends a query's letters as unescaped UTF-8.
        String query = new String(requireNonNullElse(request.query(), "").getBytes(ISO_8859_1), UTF_8);
        return new HttpCall(request.method().name(), request.path(), query, new Body(body));
    }

    static jakarta.ws.rs.core.Response response(HttpReply reply) {
        var response = Response.status(reply.status()).entity(reply.body().bytes());
        reply.headers().forEach(response::header);
        return response.build();
    }
}
