package games.referee.reversi;

import java.util.Optional;

/** A count for each colour. */
public record Score(int black, int white) {

    /** Who has more; nobody in a draw. */
    public Optional<Color> leader() {
        return Optional.ofNullable(Color.leaderBy(margin()));
    }

    /** A final disc count as tournaments score it: empty squares go to the winner, or are split in a draw. */
    public Score withEmptySquares() {
        return switch (Integer.signum(margin())) {
            case 1 -> new Score(64 - white, white);
            case -1 -> new Score(black, 64 - black);
            default -> new Score(32, 32);
        };
    }

    /** With the two counts the other way round. */
    public Score reversed() {
        return new Score(/* black= */ white, /* white= */ black);
    }

    /** By how much black leads. */
    public int margin() {
        return black - white;
    }

    @Override
    public String toString() {
        return black + "-" + white;
    }
}
