package games.referee.http;

import games.referee.api.core.HttpApi;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.OPTIONS;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;

/** Serves every operation in the table, which also decides which routes and methods exist. */
@Path("/v1/{function}/{op}")
public class RefereeResource {

    private final LongWork longWork;

    private final HttpApi api;

    RefereeResource(Wire wire, LongWork longWork) {
        this.api = wire.api();
        this.longWork = longWork;
    }

    @POST
    public Uni<Response> post(@Context HttpServerRequest request) {
        return answer(request);
    }

    @GET
    public Uni<Response> get(@Context HttpServerRequest request) {
        return answer(request);
    }

    @OPTIONS
    public Uni<Response> options(@Context HttpServerRequest request) {
        return answer(request);
    }

    private Uni<Response> answer(HttpServerRequest request) {
        return BodyCollector.collect(request)
                .map(body -> Wire.call(request, body))
                .flatMap(call -> api.isLong(call)
                        ? longWork.submit(() -> api.reply(call))
                        : Uni.createFrom().item(api.reply(call)))
                .map(Wire::response);
    }
}
