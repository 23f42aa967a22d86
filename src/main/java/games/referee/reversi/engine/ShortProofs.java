package games.referee.reversi.engine;

/**
 * The bounds that {@link ShortEndgame} has proved lately. Its positions are many and cheap, so they have a table of
 * their own, small enough for the processor's cache, in which the latest always wins.
 *
 * <p>An entry is never another position's. For a given {@code other}, each {@code own} has a different key. The top of
 * the key is the entry's place, and the entry holds the rest, with the bound in the bits that this frees.
 */
final class ShortProofs {
    /** What {@link #find} gives if it cannot settle the test. */
    static final int NOTHING = -65;

    /** Fewer would leave no room for the bound. */
    private static final int FEWEST_BITS = 8;

    /** More would save some positions, and lose more time in waiting for memory. */
    private static final int MOST_BITS = 14;

    private final long[] slots;
    private final int bits;

    /** With room for about {@code 2^bits} positions, of 16 bytes each. */
    ShortProofs(int bits) {
        this.bits = Math.max(FEWEST_BITS, Math.min(MOST_BITS, bits));
        this.slots = new long[2 << this.bits];
    }

    static long keyOf(long own, long other) {
        return (own + Long.rotateLeft(other * 0xC2B2_AE3D_27D4_EB4FL, 31)) * 0x9E37_79B9_7F4A_7C15L;
    }

    /** A lower bound above {@code alpha}, or an upper bound that is not. */
    int find(long key, long other, int alpha) {
        int at = 2 * (int) (key >>> (64 - bits));
        long entry = slots[at];
        if (entry >>> FEWEST_BITS != key << bits >>> FEWEST_BITS || slots[at + 1] != other) {
            return NOTHING;
        }
        int bound = ((int) entry & 0xFE) - 64;
        return (bound > alpha) == ((entry & 1) == 1) ? bound : NOTHING;
    }

    /** Every margin is even, which leaves a bit to say which bound it is. */
    void store(long key, long other, int alpha, int bound) {
        int at = 2 * (int) (key >>> (64 - bits));
        slots[at] = key << bits | (bound + 64) | (alpha - bound) >>> 31;
        slots[at + 1] = other;
    }
}
