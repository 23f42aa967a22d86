package games.referee.http;

import games.referee.api.core.Limits;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;

/** Collects a body whatever its content type, and keeps no more of it than it takes to refuse it. */
final class BodyCollector {

    private BodyCollector() {}

    /** The body, or as soon as it has passed the limit, the part that did. The rest is read and dropped. */
    static Uni<byte[]> collect(HttpServerRequest request) {
        if (request.isEnded()) {
            return Uni.createFrom().item(new byte[0]);
        }
        return Uni.createFrom().emitter(emitter -> {
            Buffer body = Buffer.buffer();
            request.exceptionHandler(emitter::fail);
            request.endHandler(end -> emitter.complete(body.getBytes()));
            request.handler(chunk -> {
                body.appendBuffer(chunk);
                if (body.length() > Limits.NETWORK.bodyBytes()) {
                    request.handler(dropped -> {}).endHandler(null);
                    emitter.complete(body.getBytes());
                }
            });
            if (request.headers().contains(HttpHeaders.EXPECT, HttpHeaders.CONTINUE, true)) {
                request.response().writeContinue();
            }
            request.resume();
        });
    }
}
