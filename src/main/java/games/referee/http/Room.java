package games.referee.http;

import games.referee.api.core.Limits;
import jakarta.inject.Singleton;
import java.util.OptionalInt;
import java.util.concurrent.Semaphore;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** Bounds the bytes of bodies that the server holds at once, from their first byte until they are answered. */
@Singleton
class Room {
    /** Bodies up to this size have room of their own, so that uploads cannot crowd them out. */
    static final int SMALL_BYTES = 64 * 1024;

    private final Semaphore forSmall;
    private final Semaphore forLarge;

    Room(@ConfigProperty(name = "referee.max-bytes-in-flight") OptionalInt setting) {
        // Answering takes several times a body's size, and one of the largest always has to fit.
        int bytes = setting.orElse((int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 16));
        forSmall = new Semaphore(Math.max(bytes, SMALL_BYTES));
        forLarge = new Semaphore(Math.max(bytes, Limits.NETWORK.bodyBytes() + 1));
    }

    /** One request's part of the room. */
    final class Claim {
        private int bytes;

        /** Returns whether there is room for so many bytes in all. */
        synchronized boolean growTo(int wanted) {
            if (wanted <= bytes) {
                return true;
            }
            release();
            bytes = poolFor(wanted).tryAcquire(wanted) ? wanted : 0;
            return bytes > 0;
        }

        synchronized void release() {
            poolFor(bytes).release(bytes);
            bytes = 0;
        }
    }

    private Semaphore poolFor(int bytes) {
        return bytes <= SMALL_BYTES ? forSmall : forLarge;
    }
}
