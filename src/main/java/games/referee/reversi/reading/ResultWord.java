package games.referee.reversi.reading;

import games.referee.reversi.record.Award.Reason;
import games.referee.text.Text;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words of which a result in words is made. */
public enum ResultWord {
    WINS(1, null, "wins won win beat beats def defeats defeated"),
    LOSES(-1, null, "loses lost"),
    DRAW(0, null, "draw drawn drew tie"),
    RESIGNS(-1, Reason.RESIGNED, "resigns resigned"),
    FORFEITS(-1, Reason.FORFEIT, "forfeits forfeited no-show noshow show"),
    TIMES_OUT(-1, Reason.ON_TIME, "timed"),
    RESIGNATION(0, Reason.RESIGNED, "resignation resign"),
    FORFEIT(0, Reason.FORFEIT, "forfeit ff default walkover walk-over"),
    TIME(0, Reason.ON_TIME, "time timeout time-out"),
    /** It says nothing by itself. */
    FILLER(0, null, "on by no out to a the game with against result score final discs disks");

    private static final Map<String, ResultWord> BY_SPELLING = Text.byWord(values(), word -> word.spellings);

    /** 1 if the player before it won, -1 if that player lost, and 0 if it does not say. */
    final int sign;

    final @Nullable Reason reason;
    private final String spellings;

    ResultWord(int sign, @Nullable Reason reason, String spellings) {
        this.sign = sign;
        this.reason = reason;
        this.spellings = spellings;
    }

    public static @Nullable ResultWord of(String word) {
        return word.length() > 11 ? null : BY_SPELLING.get(word.toLowerCase(Locale.ROOT));
    }

    /** The first reason that a text gives, in whatever words. */
    public static @Nullable Reason reasonIn(String text) {
        for (String each : Text.words(text.replace('_', ' ').replace('(', ' ').replace(')', ' '), 16)) {
            ResultWord word = of(each);
            if (word != null && word.reason != null) {
                return word.reason;
            }
        }
        return null;
    }
}
