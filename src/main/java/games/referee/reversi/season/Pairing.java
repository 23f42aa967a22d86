package games.referee.reversi.season;

import games.referee.reversi.Color;
import org.jspecify.annotations.Nullable;

/** The two sides of a game. One is null if it has no name, or stands for a bye. */
record Pairing(@Nullable Seat black, @Nullable Seat white) {

    /** A player who withdrew from one tournament of a season may still finish the others. */
    record Seat(Player player, boolean withdrew) {}

    @Nullable
    Seat seat(Color color) {
        return color == Color.BLACK ? black : white;
    }

    /** The one whose points go into this side's tie-break. Without one, the game counts there as a round that was missed. */
    @Nullable
    Player weighedOpponentOf(Color color) {
        Seat other = seat(color.opponent());
        return other == null || other.withdrew ? null : other.player;
    }
}
