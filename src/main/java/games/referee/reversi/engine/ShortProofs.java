package games.referee.reversi.engine;

/**
 * The bounds that {@link ShortEndgame} has proved lately. Its positions are many and cheap, so they have a table of
 * their own, small enough for the processor's cache, in which the latest always wins.
 *
 * <p>An entry is never another position's. For a given {@code other}, each {@code own} has a different key. The low bits
 * of the key are the entry's place, so the entry can hold the bound instead of the lowest eight.
 */
final class ShortProofs {
    /** What {@link #find} gives if it cannot settle the test. */
    static final int NOTHING = -65;

    /** Fewer would leave no room for the bound. */
    private static final int FEWEST_BITS = 8;

    /** More would save some positions, and lose more time in waiting for memory. */
    private static final int MOST_BITS = 14;

    private final long[] slots;

    /** With room for about {@code 2^bits} positions, of 16 bytes each. */
    ShortProofs(int bits) {
        this.slots = new long[2 << Math.max(FEWEST_BITS, Math.min(MOST_BITS, bits))];
    }

    /** A lower bound above {@code alpha}, or an upper bound that is not. */
    int find(long own, long other, int alpha) {
        long key = keyOf(own, other);
        int at = placeOf(key);
        long entry = slots[at];
        if ((entry ^ key) >>> FEWEST_BITS != 0 || slots[at + 1] != other) {
            return NOTHING;
        }
        int bound = ((int) entry & 0xFE) - 64;
        return (bound > alpha) == ((entry & 1) == 1) ? bound : NOTHING;
    }

    /** Every margin is even, which leaves a bit to say which bound it is. */
    void store(long own, long other, int alpha, int bound) {
        long key = keyOf(own, other);
        int at = placeOf(key);
        slots[at] = (key & ~0xFFL) | (bound + 64) | (alpha - bound) >>> 31;
        slots[at + 1] = other;
    }

    private static long keyOf(long own, long other) {
        return Long.reverseBytes(Transpositions.hashOf(own, other));
    }

    private int placeOf(long key) {
        return (2 * (int) key) & (slots.length - 1);
    }
}
