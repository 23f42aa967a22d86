package games.referee.reversi.writing;

import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** A game's facts as a format spells them. */
final class Facts {
    private static final Pattern FULL_DATE = Pattern.compile("(\\d{4})[-./](\\d\\d)[-./](\\d\\d)");

    private Facts() {}

    /** Each of these that the game has, in their order. A whole date takes the format's separator. */
    static String spell(WrittenGame written, char inDates, BiFunction<Fact, String, String> form, Fact... facts) {
        StringBuilder text = new StringBuilder();
        for (Fact fact : facts) {
            String value = written.fact(fact);
            if (value != null) {
                boolean date = fact == Fact.DATE && FULL_DATE.matcher(value).matches();
                text.append(form.apply(fact, date ? value.replaceAll("\\D", String.valueOf(inDates)) : value));
            }
        }
        return text.toString();
    }
}
