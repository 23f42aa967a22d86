package games.referee.reversi.writing;

import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.ResultWord;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a record says besides its names, start, moves and result, as tags that PGN allows. */
public final class Tags {
    /** The tag or the column that keeps what a correction has replaced. */
    static final String AS_WRITTEN = "AsWritten";

    private static final int MOST_DESCRIPTIVE = 64;
    /** PGN allows 255 characters in a value, and a comment in GGF or SGF holds the name too. */
    private static final int LONGEST_VALUE = 200;

    private static final int LONGEST_NAME = 40;

    private static final List<String> OWN =
            List.of("event", "site", "date", "round", "black", "white", "result", "setup", "fen", "fullresult");

    private static final Pattern NO_PART_OF_A_NAME = Pattern.compile("[^\\p{L}\\p{Nd}_]++");

    private Tags() {}

    /** Those that hold whatever becomes of the players' names, the moves and the result. */
    public static List<OtherTag> descriptive(WrittenGame written) {
        Stream<OtherTag> facts = written.facts().entrySet().stream()
                .filter(fact -> fact.getKey() != Fact.BLACK && fact.getKey() != Fact.WHITE)
                .map(fact -> new OtherTag(nameOf(fact.getKey()), fact.getValue()));
        Stream<OtherTag> others = written.otherTags().stream().filter(tag -> !isATermination(tag));
        return Stream.concat(facts, fitted(others.toList()).stream().limit(MOST_DESCRIPTIVE))
                .toList();
    }

    /** The record's own reason is written anew, and would make an award of a result that has taken its place. */
    static List<OtherTag> others(WrittenGame written, Ending ending) {
        return written.otherTags().stream()
                .filter(tag -> !isATermination(tag)
                        || (ending.reason() == null
                                && (ending.winner() == null || ResultWord.reasonIn(tag.value()) == null)))
                .toList();
    }

    /** The same, with a date that is in no form that PGN or SGF allows. */
    static List<OtherTag> othersWithTheDate(WrittenGame written, Ending ending) {
        String date = written.fact(Fact.DATE);
        return others(
                date == null || Dates.isPlain(date)
                        ? written
                        : written.withTags(List.of(new OtherTag("FullDate", date))),
                ending);
    }

    /** A tag's name is one word that the game has once, and its value one short line. A longer one goes on in the next. */
    static List<OtherTag> fitted(List<OtherTag> tags) {
        if (tags.isEmpty()) {
            return tags;
        }
        Set<String> taken = new HashSet<>(OWN);
        Map<String, Integer> copies = new HashMap<>();
        List<OtherTag> fitted = new ArrayList<>();
        for (OtherTag tag : tags) {
            String word = NO_PART_OF_A_NAME
                    .matcher(tag.name().substring(0, Math.min(tag.name().length(), LONGEST_NAME)))
                    .replaceAll("_");
            String stem = !word.isEmpty() && Cursor.isLetter(word.charAt(0)) ? word : "Column_" + word;
            for (String piece : piecesOf(Text.onOneLine(Text.unwrapped(tag.value())))) {
                String name = stem;
                while (!taken.add(name.toLowerCase(Locale.ROOT))) {
                    name = stem + "_" + (copies.merge(stem.toLowerCase(Locale.ROOT), 1, Integer::sum) + 1);
                }
                fitted.add(new OtherTag(name, piece));
            }
        }
        return fitted;
    }

    static String nameOf(Fact fact) {
        return fact.name().charAt(0) + fact.name().substring(1).toLowerCase(Locale.ROOT);
    }

    private static List<String> piecesOf(String value) {
        List<String> pieces = new ArrayList<>(1);
        int from = 0;
        do {
            int to = Math.min(value.length(), from + LONGEST_VALUE);
            to += to < value.length() && Character.isLowSurrogate(value.charAt(to)) ? 1 : 0;
            pieces.add(value.substring(from, to));
            from = to;
        } while (from < value.length());
        return pieces;
    }

    private static boolean isATermination(OtherTag tag) {
        return tag.name().equalsIgnoreCase("Termination");
    }
}
