package games.referee.reversi.format;

import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultPhrase;
import games.referee.reversi.reading.ResultWord;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.Statement;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import games.referee.text.Text;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tags, then numbered moves: {@code [Result "34-30"] 1. f5 d6}. */
final class Pgn implements TextFormat {
    private static final Tag[] TAGS = Tag.values();

    private static final Pattern AFTER_COMMENT = Pattern.compile("}\\s*+(?:\\[\\h*+\\w++\\h*+\"|1\\.)");

    /** The tags that say something to Referee. */
    private enum Tag {
        EVENT(Fact.EVENT),
        SITE(Fact.SITE),
        DATE(Fact.DATE),
        ROUND(Fact.ROUND),
        BLACK(Fact.BLACK),
        WHITE(Fact.WHITE),
        RESULT(null),
        FEN(null),
        SETUP(null);

        private final String word = name().toLowerCase(Locale.ROOT);
        private final char initial = word.charAt(0);
        private final @Nullable Fact fact;

        Tag(@Nullable Fact fact) {
            this.fact = fact;
        }

        /** Edax writes the others twice. */
        boolean standsOnce() {
            return this != SITE && this != DATE && this != ROUND && this != SETUP;
        }
    }

    /** Whether numbered moves are a game of this format even without tags. */
    private final boolean needsNoTags;

    // Of the game that is being read.
    private @Nullable Statement result;
    private @Nullable String termination;

    Pgn(@Nullable Format from) {
        needsNoTags = from != Format.TRANSCRIPT && from != Format.TABLE;
    }

    @Override
    public @Nullable Draft take(Cursor cursor) {
        boolean opens = switch (cursor.peek()) {
            case '[' -> atTag(cursor);
            case '1' -> needsNoTags && Movetext.opensAt(cursor);
            case '{' -> opensAfterComment(cursor);
            default -> false;
        };
        if (!opens) {
            return null;
        }
        Draft game = new Draft(Format.PGN, cursor.line());
        Movetext.skipComments(cursor, game);
        boolean tagged = cursor.peek() == '[';
        result = null;
        termination = null;
        readTags(cursor, game);
        if (result != null) {
            // Last, since it may name a player.
            game.resultAt(Places.Part.WHOLE, result.place());
            ResultPhrase.read(result.value(), result.line(), game);
        }
        new Movetext(cursor, game, tagged).read();
        if (termination != null) {
            readTermination(termination, game);
        }
        return game;
    }

    /** Programs word this tag as they like, so any reason in it will do. */
    private static void readTermination(String value, Draft game) {
        Award.Reason reason = ResultWord.reasonIn(value);
        if (reason != null && !(value.indexOf(' ') > 0 && game.hasAResult() && ResultPhrase.tryToRead(value, game))) {
            game.awardedFor(reason);
        }
    }

    private static boolean opensAfterComment(Cursor cursor) {
        int start = cursor.index();
        int end = 1;
        while (end < Cursor.REACH && cursor.peek(end) != '{' && cursor.peek(end) != '}') {
            end++;
        }
        cursor.moveTo(cursor.peek(end) == '}' ? start + end : start);
        boolean opens = cursor.peek() == '}' && cursor.sees(AFTER_COMMENT, 64);
        cursor.moveTo(start);
        return opens;
    }

    static boolean atTag(Cursor cursor) {
        int start = cursor.index();
        boolean tag = cursor.take('[') && takeName(cursor) > 0;
        cursor.moveTo(start);
        return tag;
    }

    /** Steps from a tag's bracket up to its value. Returns the length of its name, or 0 if it is no tag. */
    private static int takeName(Cursor cursor) {
        cursor.skipBlanksInLine();
        int start = cursor.index();
        boolean named = cursor.skipLetters() > 0;
        while (cursor.peek() != ' ' && (Character.isLetterOrDigit(cursor.peek()) || cursor.peek() == '_')) {
            cursor.next();
        }
        int length = cursor.index() - start;
        cursor.skipBlanksInLine();
        return named && cursor.take('"') ? length : 0;
    }

    private static @Nullable Tag knownAt(Cursor cursor) {
        for (Tag tag : TAGS) {
            if (tag.initial == (cursor.peek() | ' ') && cursor.sees(tag.word)) {
                char after = cursor.peek(tag.word.length());
                return after == '"' || Text.isBlank(after) ? tag : null;
            }
        }
        return null;
    }

    private void readTags(Cursor cursor, Draft game) {
        Set<Tag> known = EnumSet.noneOf(Tag.class);
        Set<String> others = new HashSet<>();
        for (int lastLine = cursor.line(); cursor.peek() == '['; Movetext.skipComments(cursor, game)) {
            Cursor.Spot spot = cursor.spot();
            cursor.next();
            cursor.skipBlanksInLine();
            Tag tag = knownAt(cursor);
            int from = cursor.index();
            int length = takeName(cursor);
            String name = tag == null ? cursor.between(from, from + length) : tag.word;
            boolean repeated =
                    length > 0 && !(tag == null ? others.add(name.toLowerCase(Locale.ROOT)) : known.add(tag));
            // A game may have no moves at all, and then only a repeated tag shows where the next one starts.
            if (repeated && ((tag != null && tag.standsOnce()) || spot.line() > lastLine + 1)) {
                cursor.backTo(spot);
                return;
            }
            int start = cursor.index();
            String value = length == 0 ? null : takeTagValue(cursor);
            if (value == null) {
                game.fail(
                        Flaw.Kind.SYNTAX,
                        spot.line(),
                        () -> spot + ", a tag that is cut short or is not like [Result \"34-30\"].");
                cursor.takeLine();
            } else if (tag != null) {
                readTag(game, tag, value, start, cursor.line());
            } else if (!repeated) {
                game.keepTag(name, value);
                if (name.equalsIgnoreCase("Termination")) {
                    termination = value;
                    game.resultAt(Places.Part.REASON, new Place.Span(start, start + value.length()));
                }
            }
            game.tagsEndAt(cursor.index());
            lastLine = cursor.line();
        }
    }

    /** Only a quote before the bracket ends it, since many programs do not escape theirs. */
    private static @Nullable String takeTagValue(Cursor cursor) {
        int start = cursor.index();
        boolean escapes = false;
        for (cursor.skipPlainText(); !cursor.atLineEnd(); cursor.skipPlainText()) {
            char c = cursor.next();
            if (c == '\\' && (cursor.take('"') || cursor.take('\\'))) {
                escapes = true;
            } else if (c == '"') {
                int end = cursor.index() - 1;
                cursor.skipBlanksInLine();
                if (cursor.take(']')) {
                    String value = cursor.between(start, end);
                    return escapes ? Brackets.unescaped(value, "\"\\") : value;
                }
            }
        }
        return null;
    }

    private void readTag(Draft game, Tag tag, String value, int start, int line) {
        if (tag.fact != null) {
            game.note(tag.fact, value);
        } else if (tag == Tag.FEN) {
            Diagrams.readStart(game, "The FEN tag", Text.strip(value), line);
        } else if (tag == Tag.RESULT) {
            result = new Statement(Role.RESULT, Text.strip(value), line, new Place.Span(start, start + value.length()));
        }
    }
}
