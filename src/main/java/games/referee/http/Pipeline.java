package games.referee.http;

import io.netty.buffer.ByteBufHolder;
import io.netty.channel.ChannelConfig;
import io.netty.channel.ChannelDuplexHandler;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelPromise;
import io.netty.handler.codec.http.HttpHeaderNames;
import io.netty.handler.codec.http.HttpHeaderValues;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpResponse;
import io.netty.handler.codec.http.HttpStatusClass;
import io.netty.handler.codec.http.LastHttpContent;
import io.netty.util.ReferenceCountUtil;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.net.impl.ConnectionBase;
import java.util.ArrayDeque;
import java.util.Queue;

/**
 * The requests that a caller sends on one connection before the last is answered. Vert.x would queue them and stop
 * reading, but a hang-up can only be seen by reading all that comes before it. Only the event loop uses this.
 */
final class Pipeline extends ChannelDuplexHandler {
    /** What a request's head may take. */
    private static final int HEAD_BYTES = 24 * 1024;

    /** What a chunk of a body takes beside its content. */
    private static final int CHUNK_BYTES = 64;

    private final ChannelConfig reading;
    private final Room.Claim claim;
    private final Queue<Object> waiting = new ArrayDeque<>();
    private int waitingBytes;
    private boolean answering = true;
    private boolean watching;
    private boolean paused;
    private boolean cutOff;

    private Pipeline(ChannelConfig reading, Room room) {
        this.reading = reading;
        this.claim = room.new Claim();
    }

    /** That of the request's connection. The first request puts it in place. */
    static Pipeline behind(HttpServerRequest request, Room room) {
        ChannelHandlerContext vertx = ((ConnectionBase) request.connection()).channelHandlerContext();
        Pipeline pipeline = vertx.pipeline().get(Pipeline.class);
        if (pipeline == null) {
            pipeline = new Pipeline(vertx.channel().config(), room);
            vertx.pipeline().addBefore(vertx.name(), null, pipeline);
        }
        return pipeline;
    }

    /** Reads on until the answer. If the room does not hold what comes, that is dropped and the answer is the last. */
    void watchForAHangUp() {
        watching = true;
        regulate();
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object part) {
        waiting.add(part);
        waitingBytes += sizeOf(part);
        handOn(context);
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // It is the promise that the writer holds.
    public void write(ChannelHandlerContext context, Object part, ChannelPromise written) {
        boolean interim =
                part instanceof HttpResponse head && head.status().codeClass() == HttpStatusClass.INFORMATIONAL;
        if (cutOff && part instanceof HttpResponse head) {
            head.headers().set(HttpHeaderNames.CONNECTION, HttpHeaderValues.CLOSE);
        }
        if (interim || !(part instanceof LastHttpContent)) {
            context.write(part, written);
        } else if (cutOff) {
            context.write(part, written.unvoid()).addListener(ChannelFutureListener.CLOSE);
        } else {
            context.write(part, written);
            answering = false;
            watching = false;
            if (!waiting.isEmpty()) {
                // Vert.x has yet to note that its answer is complete.
                context.executor().execute(() -> {
                    handOn(context);
                    context.fireChannelReadComplete();
                });
            }
        }
    }

    @Override
    public void handlerRemoved(ChannelHandlerContext context) {
        dropWhatWaits();
    }

    private void handOn(ChannelHandlerContext context) {
        while (!cutOff && !waiting.isEmpty() && !(answering && waiting.peek() instanceof HttpRequest)) {
            Object part = waiting.remove();
            waitingBytes -= sizeOf(part);
            answering |= part instanceof HttpRequest;
            context.fireChannelRead(part);
        }
        regulate();
    }

    /** Behind a quick request, the rest can wait in the socket. */
    private void regulate() {
        cutOff |= watching && !claim.growTo(waitingBytes);
        if (cutOff || waiting.isEmpty()) {
            dropWhatWaits();
        }
        boolean pause = !watching && !waiting.isEmpty();
        if (pause || paused) {
            reading.setAutoRead(!pause);
        }
        paused = pause;
    }

    private void dropWhatWaits() {
        waiting.forEach(ReferenceCountUtil::release);
        waiting.clear();
        waitingBytes = 0;
        claim.release();
    }

    private static int sizeOf(Object part) {
        return part instanceof ByteBufHolder chunk
                ? CHUNK_BYTES + chunk.content().readableBytes()
                : HEAD_BYTES;
    }
}
