package games.referee.reversi.table;

import games.referee.reversi.reading.Role;
import games.referee.text.Text;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What the caller says that columns hold, as in {@code black=Zwart,white=Wit,result=Uitslag}.
 *
 * @param byHeader each header in lower case
 */
public record Columns(Map<String, Role> byHeader) {
    public static final Columns NONE = new Columns(Map.of());
    public static final String FORM =
            "like black=Zwart,white=Wit,result=Uitslag, where each header follows one of black, white,"
                    + " result, blackScore, whiteScore, winner, margin, reason, moves, start, event, site, date, round and note";

    /** A header may have commas of its own. */
    private static final Pattern BEFORE_A_ROLE = Pattern.compile(",(?=\\s*+\\w++\\s*+=)");

    public static Optional<Columns> parse(String text) {
        Map<String, Role> roles = new LinkedHashMap<>();
        for (String pair : BEFORE_A_ROLE.split(text, Csv.MOST_COLUMNS)) {
            int sign = pair.indexOf('=');
            Role role = sign < 0 ? Role.OTHER : Role.of(pair.substring(0, sign));
            String header = keyOf(pair.substring(sign + 1));
            if (role == Role.OTHER || header.isEmpty() || roles.put(header, role) != null) {
                return Optional.empty();
            }
        }
        return Optional.of(new Columns(roles));
    }

    /** As {@link #byHeader} has it. */
    public static String keyOf(String header) {
        return String.join(" ", Text.words(header, 100)).toLowerCase(Locale.ROOT);
    }
}
