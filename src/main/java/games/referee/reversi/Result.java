package games.referee.reversi;

import org.jspecify.annotations.Nullable;

/** What a record says about how its game ended. Formats differ in how much they say. */
public sealed interface Result {
    boolean describes(Score score);

    /** Whether these final discs bear it out, as they stand or with the empty squares scored. */
    default boolean isBorneOutBy(Score discs) {
        return describes(discs) || describes(discs.withEmptySquares());
    }

    /** 1 if it says that black won, -1 if white did, and 0 for a draw. */
    default int sign() {
        if (this instanceof Exact exact) {
            return Integer.signum(exact.stated.margin());
        } else if (this instanceof BlackScore score) {
            return Integer.signum(score.black - 32);
        } else if (this instanceof BlackMargin margin) {
            return (int) Math.signum(margin.margin);
        }
        Color winner = ((Victory) this).winner;
        return winner == null ? 0 : winner.sign();
    }

    /** Null in a draw. */
    default @Nullable Color winner() {
        return Color.leaderBy(sign());
    }

    /** Null if it says only who won, or has a margin that no full board can have. */
    default @Nullable Score score() {
        if (this instanceof Exact exact) {
            return exact.stated;
        } else if (this instanceof BlackScore score) {
            return new Score(score.black, 64 - score.black);
        }
        return this instanceof BlackMargin margin && margin.margin % 2 == 0
                ? new Score(32 + (int) margin.margin / 2, 32 - (int) margin.margin / 2)
                : null;
    }

    /** The result as a message shows it. */
    String text();

    record Exact(Score stated) implements Result {
        @Override
        public boolean describes(Score score) {
            return stated.equals(score);
        }

        @Override
        public String text() {
            return stated.toString();
        }
    }

    record BlackScore(int black) implements Result {
        @Override
        public boolean describes(Score score) {
            return black == score.black();
        }

        @Override
        public String text() {
            return black <= 64 ? new Score(black, 64 - black).toString() : black + " for black";
        }
    }

    record BlackMargin(double margin, String text) implements Result {
        @Override
        public boolean describes(Score score) {
            return margin == score.margin();
        }
    }

    /** Only who won, or with null that nobody did. */
    record Victory(@Nullable Color winner, String text) implements Result {
        /** Written as points. */
        public static Victory of(@Nullable Color winner) {
            return new Victory(winner, winner == null ? "1/2-1/2" : winner == Color.BLACK ? "1-0" : "0-1");
        }

        @Override
        public boolean describes(Score score) {
            return score.leader().orElse(null) == winner;
        }
    }
}
