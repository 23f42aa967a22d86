package games.referee.reversi.engine;

/**
 * What is known of positions met before. It keeps the whole position, so an entry is never another's. Each has two
 * places: one for the deepest result, and one for the latest.
 */
final class Transpositions {
    /** The depth of a result that is proved. */
    static final int EXACT = 127;

    static final int NO_MOVE = 64;
    static final int UNBOUNDED = 1023;

    /** What {@link #find} gives for a stranger. */
    static final long NOTHING = pack(-UNBOUNDED, UNBOUNDED, NO_MOVE, 0, 0);

    private static final int LONGS = 3;

    private final long[] slots;
    private final int shift;

    /** With room for {@code 2^bits} positions, of 24 bytes each. */
    Transpositions(int bits) {
        slots = new long[LONGS << bits];
        shift = 64 - (bits - 1);
    }

    /** An entry, to be read by the static methods here. */
    long find(long own, long other) {
        long[] slots = this.slots;
        int at = pairOf(own, other);
        if (slots[at] == own && slots[at + 1] == other) {
            return slots[at + 2];
        }
        return slots[at + 3] == own && slots[at + 4] == other ? slots[at + 5] : NOTHING;
    }

    /** Notes the value that a search of this depth gave between {@code alpha} and {@code beta}, in eighths. */
    void store(long own, long other, int depth, int alpha, int beta, int value, int move) {
        long[] slots = this.slots;
        int at = pairOf(own, other);
        int work = Math.min(depth, Long.bitCount(~(own | other)));
        int lower = value > alpha ? value : -UNBOUNDED;
        int upper = value < beta ? value : UNBOUNDED;
        if (slots[at + 3] == own && slots[at + 4] == other) {
            at += LONGS;
        }
        if (slots[at] == own && slots[at + 1] == other) {
            long known = slots[at + 2];
            if (depth(known) == depth && lower(known) <= upper && upper(known) >= lower) {
                lower = Math.max(lower, lower(known));
                upper = Math.min(upper, upper(known));
            }
            if (depth(known) <= depth) {
                // A search that failed low has not found a better move than the one that is known.
                slots[at + 2] =
                        pack(lower, upper, value <= alpha && move(known) != NO_MOVE ? move(known) : move, depth, work);
            }
            return;
        }
        if (work >= work(slots[at + 2])) {
            slots[at + 3] = slots[at];
            slots[at + 4] = slots[at + 1];
            slots[at + 5] = slots[at + 2];
        } else {
            at += LONGS;
        }
        slots[at] = own;
        slots[at + 1] = other;
        slots[at + 2] = pack(lower, upper, move, depth, work);
    }

    static int lower(long entry) {
        return (short) entry;
    }

    static int upper(long entry) {
        return (short) (entry >> 16);
    }

    static int move(long entry) {
        return (int) (entry >> 32) & 0xFF;
    }

    static int depth(long entry) {
        return (int) (entry >> 40) & 0xFF;
    }

    private static int work(long entry) {
        return (int) (entry >> 48);
    }

    private static long pack(int lower, int upper, int move, int depth, int work) {
        return (lower & 0xFFFFL) | (upper & 0xFFFFL) << 16 | (long) move << 32 | (long) depth << 40 | (long) work << 48;
    }

    private int pairOf(long own, long other) {
        return 2 * LONGS * (int) (hashOf(own, other) >>> shift);
    }

    /** Its high bits are the best mixed. For a given {@code other}, each {@code own} has a different hash. */
    static long hashOf(long own, long other) {
        return own * 0x9E37_79B9_7F4A_7C15L + other * 0xC2B2_AE3D_27D4_EB4FL;
    }
}
