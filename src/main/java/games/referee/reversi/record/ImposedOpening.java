package games.referee.reversi.record;

import games.referee.reversi.record.WrittenGame.OtherTag;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** First moves that the players did not choose, as in XOT. A tag counts them, and so goes with a game into any format. */
public final class ImposedOpening {
    public static final String TAG = "OpeningMoves";
    public static final int MOST_MOVES = 60;
    public static final int XOT_MOVES = 8;

    private ImposedOpening() {}

    /** The count as it is written, if the record has one. */
    public static @Nullable String statedIn(WrittenGame game) {
        String stated = game.tag(TAG);
        return stated == null || stated.isBlank() ? null : stated.strip();
    }

    public static WrittenGame stateIn(WrittenGame game, int moves) {
        return game.without(TAG).withTags(moves == 0 ? List.of() : List.of(new OtherTag(TAG, String.valueOf(moves))));
    }
}
