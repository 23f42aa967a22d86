package games.referee.http;

import games.referee.api.core.HttpApi;
import games.referee.api.core.HttpCall;
import games.referee.api.core.HttpReply;
import games.referee.api.core.problem.Refusal;
import io.quarkus.vertx.http.runtime.filters.Filters;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerRequest;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.OPTIONS;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.OptionalInt;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Serves every operation in the table, which also decides which routes and methods exist. */
@Path("/v1/{function}/{op}")
public class RefereeResource {
    private final HttpApi api;
    private final LongWork longWork;
    private final Vertx vertx;
    private final Duration bodyTimeout;
    private final Room forBodies;
    private final Outbox outbox;

    RefereeResource(
            Wire wire,
            LongWork longWork,
            Vertx vertx,
            @ConfigProperty(name = "referee.body-timeout", defaultValue = "30s") Duration bodyTimeout,
            @ConfigProperty(name = "referee.max-bytes-in-flight") OptionalInt room) {
        this.api = wire.api();
        this.longWork = longWork;
        this.vertx = vertx;
        this.bodyTimeout = bodyTimeout;
        this.forBodies = new Room(room, BodyCollector.ENOUGH_TO_REFUSE);
        this.outbox = new Outbox(room);
    }

    /** For the page's files too, since a search may be pipelined behind any request. */
    void holdBackPipelinedRequests(@Observes Filters filters) {
        filters.register(
                route -> {
                    Pipeline.behind(route.request(), forBodies);
                    route.next();
                },
                Integer.MAX_VALUE);
    }

    @POST
    public Uni<Void> post(@Context HttpServerRequest request) {
        return answer(request);
    }

    @GET
    public Uni<Void> get(@Context HttpServerRequest request) {
        return answer(request);
    }

    @OPTIONS
    public Uni<Void> options(@Context HttpServerRequest request) {
        return answer(request);
    }

    private Uni<Void> answer(HttpServerRequest request) {
        Room.Claim claim = forBodies.new Claim();
        return BodyCollector.collect(request, claim, vertx, bodyTimeout)
                .map(body -> Wire.call(request, body))
                .flatMap(call -> reply(call, request))
                .onFailure(Refusal.class)
                .recoverWithItem(refusal -> Wire.turnAway(refusal.problem()))
                .onTermination()
                .invoke(claim::release)
                .flatMap(reply -> outbox.send(reply, request.response()));
    }

    private Uni<HttpReply> reply(HttpCall call, HttpServerRequest request) {
        if (!api.isLong(call)) {
            return Uni.createFrom().item(api.reply(call));
        }
        Pipeline.behind(request, forBodies).watchForAHangUp();
        return longWork.submit(() -> api.reply(call));
    }
}
