package games.referee.reversi.repair;

/** How the end of a game agrees with the recorded result. */
public enum Fit {
    EXACT(1),
    /** It does the other way round. */
    REVERSED(0.01),
    /** It comes within three discs. */
    MISCOUNTED(0.01),
    /** It is further off. */
    WRONG(0.00001);

    /** That a game gets this very result. Of 112 real ones, one was reversed, and six were off in one of six ways. */
    final double chance;

    Fit(double chance) {
        this.chance = chance;
    }
}
