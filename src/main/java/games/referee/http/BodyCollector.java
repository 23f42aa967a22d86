package games.referee.http;

import games.referee.api.core.Limits;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.subscription.UniEmitter;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import java.time.Duration;
import java.util.Arrays;

/** Collects one body whatever its content type, as far as its limit, the room and the time allow. */
final class BodyCollector {
    static final int ENOUGH_TO_REFUSE = Limits.NETWORK.bodyBytes() + 1;

    private final HttpServerRequest request;
    private final Room.Claim claim;
    private final UniEmitter<? super byte[]> emitter;
    private byte[] body = new byte[0];
    private int length;

    private BodyCollector(HttpServerRequest request, Room.Claim claim, UniEmitter<? super byte[]> emitter) {
        this.request = request;
        this.claim = claim;
        this.emitter = emitter;
    }

    /**
     * The body, or as soon as it has passed the limit, the part that did. It fails with a {@link Refusal} if there is no
     * room for it or it takes too long. Whatever is not kept is read and dropped.
     */
    static Uni<byte[]> collect(HttpServerRequest request, Room.Claim claim, Vertx vertx, Duration timeout) {
        if (request.isEnded()) {
            return Uni.createFrom().item(new byte[0]);
        }
        return Uni.createFrom().emitter(emitter -> {
            BodyCollector collector = new BodyCollector(request, claim, emitter);
            long timer = vertx.setTimer(timeout.toMillis(), id -> collector.giveUp(timeout));
            emitter.onTermination(() -> vertx.cancelTimer(timer));
            collector.start();
        });
    }

    private void start() {
        request.exceptionHandler(
                broken -> refuse(ProblemCode.TIMEOUT.refusal("The connection broke before the body was whole.")));
        request.endHandler(end -> finish());
        request.handler(this::add);
        String declared = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        // All the room at once, or many uploads would each get a part and none enough.
        if (declared != null && !claim.growTo((int) Math.min(ENOUGH_TO_REFUSE, Long.parseLong(declared.strip())))) {
            refuse(noRoom());
        } else if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
            request.response().writeContinue();
        }
        request.resume();
    }

    private void add(Buffer chunk) {
        int kept = Math.min(chunk.length(), ENOUGH_TO_REFUSE - length);
        if (!claim.growTo(length + kept)) {
            refuse(noRoom());
            return;
        } else if (length + kept > body.length) {
            body = Arrays.copyOf(body, Math.min(ENOUGH_TO_REFUSE, Math.max(length + kept, 2 * length)));
        }
        chunk.getBytes(0, kept, body, length);
        length += kept;
        if (length == ENOUGH_TO_REFUSE) {
            finish();
        }
    }

    private void finish() {
        byte[] whole = length == body.length ? body : Arrays.copyOf(body, length);
        dropTheRest();
        emitter.complete(whole);
    }

    private void giveUp(Duration timeout) {
        refuse(ProblemCode.TIMEOUT.refusal(
                "Only " + length + " bytes of the body came within " + timeout.toSeconds() + " s; send it again."));
    }

    private void refuse(Refusal refusal) {
        dropTheRest();
        emitter.fail(refusal);
    }

    private void dropTheRest() {
        body = new byte[0];
        if (!request.isEnded()) {
            request.handler(dropped -> {}).endHandler(null);
        }
    }

    private static Refusal noRoom() {
        return ProblemCode.BUSY.refusal("The server holds as many bodies as it has room for; try again in a moment.");
    }
}
