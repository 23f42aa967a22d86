package games.referee.reversi.engine;

/** What is known of a margin: it is from {@code least} to {@code most}, for the side that it is about. */
record Bounds(int least, int most) {

    Bounds and(Bounds other) {
        return new Bounds(Math.max(least, other.least), Math.min(most, other.most));
    }

    Bounds withoutLeast() {
        return new Bounds(-64, most);
    }

    /** The test nearest to a guess that moves one of the bounds, whatever its answer. Each asks "above this?". */
    int probeNear(int guess) {
        return Math.max(least, Math.min(most - 1, guess - 1));
    }

    /** After a test gave this bound. A search that guesses may contradict itself, but cannot make them cross. */
    Bounds after(int probe, int bound) {
        return bound > probe ? new Bounds(clamp(bound), most) : new Bounds(least, clamp(bound));
    }

    int clamp(int estimate) {
        return Math.max(least, Math.min(most, estimate));
    }

    boolean isExact() {
        return least == most;
    }

    boolean wins() {
        return least > 0;
    }

    boolean tellsTheWinner() {
        return isExact() || wins() || most < 0;
    }
}
