package games.referee.http;

import java.util.OptionalInt;
import java.util.concurrent.Semaphore;

/** Bounds the bytes that the server holds at once: of bodies until they are answered, or of answers until they are read. */
final class Room {
    /** Claims up to this size have room of their own, so that large ones cannot crowd them out. */
    private static final int SMALL_BYTES = 64 * 1024;

    private final Semaphore forSmall;
    private final Semaphore forLarge;

    /** One claim of the largest size always fits, whatever the setting. */
    Room(OptionalInt setting, int largest) {
        // Answering takes several times a body's size.
        int bytes = setting.orElse((int) Math.min(1 << 30, Runtime.getRuntime().maxMemory() / 16));
        forSmall = new Semaphore(Math.max(bytes, SMALL_BYTES));
        forLarge = new Semaphore(Math.max(bytes, largest));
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
