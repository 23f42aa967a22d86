package games.referee.http;

import games.referee.api.core.HttpApi;
import games.referee.api.core.HttpReply;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.ClientErrorException;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.ext.ExceptionMapper;
import jakarta.ws.rs.ext.Provider;

/** Lets the contract refuse the paths and methods that no resource matches, as it does behind a gateway. */
@Provider
public class UnmatchedRequests implements ExceptionMapper<ClientErrorException> {

    private final HttpServerRequest request;

    private final HttpApi api;

    UnmatchedRequests(Wire wire, @Context HttpServerRequest request) {
        this.api = wire.api();
        this.request = request;
    }

    @Override
    public Response toResponse(ClientErrorException unmatched) {
        HttpReply reply = api.reply(Wire.call(request, new byte[0]));
        Response.ResponseBuilder response =
                Response.status(reply.status()).entity(reply.body().bytes());
        reply.headers().forEach(response::header);
        return response.build();
    }
}
