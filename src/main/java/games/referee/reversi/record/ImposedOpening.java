package games.referee.reversi.record;

import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.text.Text;
import java.util.List;
import java.util.regex.Pattern;

/** First moves that the players did not choose, as in XOT. A tag counts them, and so goes with a game into any format. */
public final class ImposedOpening {
    public static final String TAG = "OpeningMoves";
    public static final int MOST_MOVES = 60;
    public static final int XOT_MOVES = 8;

    private static final Pattern SPELLINGS = Pattern.compile("opening[ _-]?moves", Pattern.CASE_INSENSITIVE);

    private ImposedOpening() {}

    /** The name of any tag or column, with {@code Opening moves} and its like spelt as {@link #TAG}. */
    public static String respelt(String name) {
        return SPELLINGS.matcher(name).matches() ? TAG : name;
    }

    /** The count as it is written, which may be no number. */
    public static String statedIn(WrittenGame game) {
        String stated = game.tag(TAG);
        return stated == null || stated.isBlank() ? "0" : Text.narrow(stated).strip();
    }

    public static WrittenGame stateIn(WrittenGame game, int moves) {
        return game.without(TAG).withTags(moves == 0 ? List.of() : List.of(new OtherTag(TAG, String.valueOf(moves))));
    }
}
