package games.referee.http;

import games.referee.api.core.HttpApi;
import games.referee.api.core.HttpReply;
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.OPTIONS;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Serves every operation in the table, which also decides which routes and methods exist. */
@Path("/v1/{function}/{op}")
public class RefereeResource {

    private final LongWork longWork;

    private final HttpApi api;

    private final Room room;
    private final Vertx vertx;
    private final Duration bodyTimeout;

    RefereeResource(
            Wire wire,
            LongWork longWork,
            Room room,
            Vertx vertx,
            @ConfigProperty(name = "referee.body-timeout", defaultValue = "30s") Duration bodyTimeout) {
        this.room = room;
        this.vertx = vertx;
        this.bodyTimeout = bodyTimeout;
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
        Room.Claim claim = room.new Claim();
        return BodyCollector.collect(request, claim, vertx, bodyTimeout)
                .map(body -> Wire.call(request, body))
                .flatMap(call -> api.isLong(call)
                        ? longWork.submit(() -> api.reply(call))
                        : Uni.createFrom().item(api.reply(call)))
                .onFailure(Refusal.class)
                .recoverWithItem(refusal -> turnAway(refusal.problem()))
                .onTermination()
                .invoke(claim::release)
                .map(Wire::response);
    }

    private static HttpReply turnAway(Problem problem) {
        HttpReply reply = HttpReply.problem(problem);
        return problem.code() == ProblemCode.BUSY
                ? reply.withHeader("Retry-After", "1")
                : reply.withHeader("Connection", "close");
    }
}
