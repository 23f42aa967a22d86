package games.referee.http;

import games.referee.api.core.HttpReply;
import games.referee.api.core.Limits;
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.ProblemCode;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import java.util.OptionalInt;

/** Writes answers, and keeps room for each until its caller has read it or has gone. */
final class Outbox {
    private static final Problem NO_ROOM = ProblemCode.BUSY.problem(
            null, "The server holds as many unread answers as it has room for; try again in a moment.");

    private final Room room;

    Outbox(OptionalInt roomSetting) {
        room = new Room(roomSetting, Math.toIntExact(Limits.NETWORK.answerBytes()));
    }

    /**
     * Completes once the socket has taken the whole answer, which a returned JAX-RS response would not tell. Until then
     * the connection takes no other request, so a caller cannot pile up refusals either.
     */
    Uni<Void> send(HttpReply reply, HttpServerResponse response) {
        byte[] body = reply.body().bytes();
        Room.Claim claim = room.new Claim();
        Future<Void> written =
                claim.growTo(body.length) ? write(reply, body, response) : write(Wire.turnAway(NO_ROOM), response);
        written.onComplete(readOrGone -> claim.release());
        return Uni.createFrom().completionStage(written.otherwiseEmpty().toCompletionStage());
    }

    private static Future<Void> write(HttpReply reply, HttpServerResponse response) {
        return write(reply, reply.body().bytes(), response);
    }

    private static Future<Void> write(HttpReply reply, byte[] body, HttpServerResponse response) {
        response.headers().addAll(reply.headers()).set(HttpHeaders.CONTENT_LENGTH, String.valueOf(body.length));
        return response.setStatusCode(reply.status()).write(Buffer.buffer(body));
    }
}
