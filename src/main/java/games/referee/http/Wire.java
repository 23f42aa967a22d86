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
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.ProblemCode;
import io.quarkus.runtime.Startup;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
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

    /** For what the server itself refuses: a caller that it has no room for, or whose body never came. */
    static HttpReply turnAway(Problem problem) {
        HttpReply reply = HttpReply.problem(problem);
        return problem.code() == ProblemCode.BUSY
                ? reply.withHeader("Retry-After", "1")
                : reply.withHeader("Connection", "close");
    }
}
