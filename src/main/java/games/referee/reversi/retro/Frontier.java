package games.referee.reversi.retro;

import games.referee.reversi.Color;
import java.util.Arrays;

/**
 * The best positions of one disc count, each once. They live in numbered slots of plain arrays, so that offering one
 * allocates nothing.
 */
final class Frontier {
    private static final int NONE = -1;

    private final long[] movers;
    private final long[] waiting;
    private final Color[] colors;
    private final int[] origins;

    /** A heap of {@code score << 32 | slot}, with the worst on top. */
    private final long[] heap;

    // A hash table of slots, chained so that the worst can leave it.
    private final int[] buckets;
    private final int[] nextInBucket;

    private int size;

    Frontier(int width) {
        movers = new long[width];
        waiting = new long[width];
        colors = new Color[width];
        origins = new int[width];
        heap = new long[width];
        nextInBucket = new int[width];
        buckets = new int[4 * Integer.highestOneBit(width)];
        clear();
    }

    void clear() {
        size = 0;
        Arrays.fill(buckets, NONE);
    }

    int size() {
        return size;
    }

    /** Until it is full, it has turned nothing away. */
    boolean isFull() {
        return size == heap.length;
    }

    /** The score that a position has to beat. */
    int floor() {
        return isFull() ? (int) (heap[0] >> 32) : Integer.MIN_VALUE;
    }

    boolean contains(long mover, long other, Color color) {
        for (int slot = buckets[bucket(mover, other)]; slot != NONE; slot = nextInBucket[slot]) {
            if (movers[slot] == mover && waiting[slot] == other && colors[slot] == color) {
                return true;
            }
        }
        return false;
    }

    /** Adds a new position that beats the floor, in place of the worst if need be. */
    void add(long mover, long other, Color color, int score, int origin) {
        int slot;
        if (isFull()) {
            slot = (int) heap[0];
            unlink(slot);
            sink((long) score << 32 | slot, size);
        } else {
            slot = size++;
            rise((long) score << 32 | slot, slot);
        }
        movers[slot] = mover;
        waiting[slot] = other;
        colors[slot] = color;
        origins[slot] = origin;
        int bucket = bucket(mover, other);
        nextInBucket[slot] = buckets[bucket];
        buckets[bucket] = slot;
    }

    /** Ends the adding, and ranks the positions from the best at 0. */
    void rank() {
        for (int end = size - 1; end > 0; end--) {
            long worst = heap[0];
            sink(heap[end], end);
            heap[end] = worst;
        }
    }

    /** The discs of the side that places the next one. */
    long mover(int rank) {
        return movers[(int) heap[rank]];
    }

    long waiting(int rank) {
        return waiting[(int) heap[rank]];
    }

    Color color(int rank) {
        return colors[(int) heap[rank]];
    }

    /** By rank, where each position came from. */
    int[] origins() {
        int[] ranked = new int[size];
        Arrays.setAll(ranked, rank -> origins[(int) heap[rank]]);
        return ranked;
    }

    private int bucket(long mover, long other) {
        long mixed = (mover * 0x9E37_79B9_7F4A_7C15L + other) * 0xC2B2_AE3D_27D4_EB4FL;
        return (int) (mixed >>> Long.numberOfLeadingZeros(buckets.length - 1L));
    }

    private void unlink(int slot) {
        int bucket = bucket(movers[slot], waiting[slot]);
        if (buckets[bucket] == slot) {
            buckets[bucket] = nextInBucket[slot];
            return;
        }
        int before = buckets[bucket];
        while (nextInBucket[before] != slot) {
            before = nextInBucket[before];
        }
        nextInBucket[before] = nextInBucket[slot];
    }

    private void rise(long key, int from) {
        int at = from;
        for (; at > 0 && heap[(at - 1) / 2] > key; at = (at - 1) / 2) {
            heap[at] = heap[(at - 1) / 2];
        }
        heap[at] = key;
    }

    private void sink(long key, int end) {
        int at = 0;
        for (int child = 1; child < end; child = 2 * at + 1) {
            if (child + 1 < end && heap[child + 1] < heap[child]) {
                child++;
            }
            if (heap[child] >= key) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = key;
    }
}
