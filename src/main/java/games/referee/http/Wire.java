package games.referee.http;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.HttpCall;
import games.referee.api.HttpReply;
import games.referee.api.Operations;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.core.Response;

/** Between the server's requests and responses and the contract's. */
final class Wire {

    private Wire() {}

    static HttpCall call(HttpServerRequest request, byte[] body) {
        // The server reads a request line as Latin-1, and curl sends a query's letters as unescaped UTF-8.
        String query = new String(requireNonNullElse(request.query(), "").getBytes(ISO_8859_1), UTF_8);
        return new HttpCall(Operations.ALL, request.method().name(), request.path(), query, body);
    }

    static Response response(HttpReply reply) {
        Response.ResponseBuilder response =
                Response.status(reply.status()).entity(reply.body().getBytes(UTF_8));
        reply.headers().forEach(response::header);
        return response.build();
    }
}
