package games.referee.reversi.writing;

import games.referee.reversi.reading.Cursor;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a record says besides its names, start, moves and result, as tags that PGN allows. */
public final class Tags {
    private static final int MOST = 64;
    /** The most that PGN allows in a name or a value. */
    private static final int LONGEST = 255;

    private static final List<String> OWN =
            List.of("event", "site", "date", "round", "black", "white", "result", "setup", "fen");

    private static final Pattern NO_PART_OF_A_NAME = Pattern.compile("[^\\p{L}\\p{Nd}_]++");

    private Tags() {}

    /** Those that hold whatever becomes of the players' names, the moves and the result. */
    public static List<OtherTag> descriptive(WrittenGame written) {
        Stream<OtherTag> facts = written.facts().entrySet().stream()
                .filter(fact -> fact.getKey() != Fact.BLACK && fact.getKey() != Fact.WHITE)
                .map(fact -> new OtherTag(nameOf(fact.getKey()), fact.getValue()));
        return Stream.concat(facts, others(written).stream().filter(tag -> !isATermination(tag)))
                .toList();
    }

    /** A column's header may be any text, and a tag's name is one word that the game has once. */
    static List<OtherTag> others(WrittenGame written) {
        Set<String> taken = new HashSet<>(OWN);
        List<OtherTag> tags = new ArrayList<>();
        for (OtherTag tag : written.otherTags()
                .subList(0, Math.min(MOST, written.otherTags().size()))) {
            String word = NO_PART_OF_A_NAME
                    .matcher(tag.name().substring(0, Math.min(tag.name().length(), LONGEST - 12)))
                    .replaceAll("_");
            String stem = !word.isEmpty() && Cursor.isLetter(word.charAt(0)) ? word : "Column_" + word;
            String name = stem;
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = stem + "_" + copy;
            }
            String value = tag.value().replace('\n', ' ');
            tags.add(new OtherTag(
                    name, value.length() > LONGEST ? Text.excerpt(value, LONGEST - 1) : Text.onOneLine(value)));
        }
        return tags;
    }

    static boolean isATermination(OtherTag tag) {
        return tag.name().equalsIgnoreCase("Termination");
    }

    static String nameOf(Fact fact) {
        return fact.name().charAt(0) + fact.name().substring(1).toLowerCase(Locale.ROOT);
    }
}
