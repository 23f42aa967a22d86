package games.referee.reversi.format;

import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A format whose games can stand anywhere in a text. An instance reads one text, from its start to its end. */
public interface TextFormat {
    /** What tells JSON from a comment in braces and from a tag. */
    Pattern JSON_OBJECT = Pattern.compile("(?:\\[\\s*+)?\\{\\s*+\"[^\"\\s]*+\"\\s*+:");

    /** Steps over the game that opens at the cursor. If none does, it returns null and leaves the cursor alone. */
    @Nullable
    Draft take(Cursor cursor);

    /** A line with a game's moves in one of these formats, although no game has opened, as a fault. Null for any other. */
    static @Nullable Draft remnantIn(String line, int number, @Nullable Format from) {
        boolean quest = line.indexOf('{') >= 0 && line.contains("\"m\":");
        if (!quest && !Brackets.hasMoves(line)) {
            return null;
        }
        Draft game = new Draft(quest ? Format.QUEST : from == Format.SGF ? from : Format.GGF, number);
        String cause =
                quest ? "; its JSON is broken, or is the rest of a game." : "; a game in GGF or SGF starts with '(;'.";
        game.fail(Flaw.Kind.SYNTAX, number, () -> new Cursor.Spot(line, 0, number) + cause);
        return game.end();
    }

    /** Every such format, for one text. {@code from} is what the caller says that the text is, if anything. */
    static List<TextFormat> allFor(String text, @Nullable Format from) {
        boolean hasQuest = from == Format.QUEST || (text.indexOf('{') >= 0 && text.contains("\"position\""));
        // Quest loads Jackson, which the other formats have to do without.
        return hasQuest
                ? List.of(new Brackets(from), new Quest(text, from), new Pgn(from))
                : List.of(new Brackets(from), new Pgn(from));
    }
}
