package games.referee.reversi.format;

import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import games.referee.reversi.record.Tournament;
import games.referee.reversi.record.Tournament.Entrant;
import games.referee.reversi.record.Tournament.Stated;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The World Othello Federation's rating file: a head that lists the players, and results such as {@code 557 (41)>(23) 61 B}. */
public final class RatingFile {
    private static final int MOST_PLAYERS = 10_000;
    private static final int TELLING_LENGTH = 4096;

    /** Question marks and 0 stand for a player without an id. */
    private static final String ID = "(\\?++|\\d{1,9}+(?!\\d))";

    private static final String DISCS = "(?:\\(\\h*+(\\d{1,3})\\h*+\\))?";

    private static final Pattern MARK = Pattern.compile("(?im)^\\h*+%(?:%Tournament\\h*+:|_%)");
    private static final Pattern HEADER =
            Pattern.compile("(?i)%%(tournament|date|country|sender|creator|creationdate)\\h*+:(.*)");
    private static final Pattern ROUND = Pattern.compile("(?i)%++\\h*+round[\\h:]*+(\\d{1,3})(?![\\w/-])");
    private static final Pattern ABOUT_A_PLAYER = Pattern.compile("%\\h*+\\d++\\h");
    private static final Pattern ADDED = Pattern.compile("(?i)%++\\h*+added results");
    private static final Pattern PLAYER = Pattern.compile("%_%[\\h+]*+" + ID + "\\h*+,([^,]*+),?([^,]*+)[^\\d]*+(.*)");
    /** Points, and perhaps discs and a rating. */
    private static final Pattern TOTALS =
            Pattern.compile("(\\d{1,3}(?:[.,]5|\\.0)?)(?:\\h*+,\\h*+(?:(\\d{1,5})(?:\\.0)?)?\\h*+(?:,.*)?)?");

    private static final Pattern RESULT =
            Pattern.compile("(?i)" + String.join("\\h*+", ID, DISCS, "([<=>])", DISCS, ID, "([BW]\\b)?", "(?:%.*)?"));

    private final Sink sink;
    private final Map<Fact, String> headings = new EnumMap<>(Fact.class);
    private final List<Entrant> withoutAnId = new ArrayList<>();
    private Tournament tournament = new Tournament(Format.ELO, null, false);
    private boolean added;
    private int playerCount;

    private RatingFile(Sink sink) {
        this.sink = sink;
    }

    public static boolean recognises(String text) {
        int start = Text.skipBlanks(text, 0);
        return text.startsWith("%", start)
                && MARK.matcher(text)
                        .region(start, Math.min(text.length(), start + TELLING_LENGTH))
                        .find();
    }

    public static void read(String text, Sink sink) {
        RatingFile file = new RatingFile(sink);
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            int offset = cursor.index();
            String line = Text.strip(Text.narrow(cursor.takeLine()));
            if (line.startsWith("%")) {
                file.readRemark(line, cursor.line());
            } else {
                file.readResults(line, cursor.line(), offset);
            }
        }
    }

    private void readRemark(String line, int number) {
        Matcher parts = PLAYER.matcher(line);
        if (parts.matches()) {
            readPlayer(parts, line, number);
        } else if (parts.usePattern(HEADER).matches()) {
            readHeader(parts.group(1), parts.group(2));
        } else if (parts.usePattern(ROUND).lookingAt()) {
            headings.put(Fact.ROUND, parts.group(1));
        } else if (parts.usePattern(ADDED).lookingAt()) {
            added = true;
        } else {
            if (!parts.usePattern(ABOUT_A_PLAYER).lookingAt()) {
                // It may say "Final", in any language.
                headings.remove(Fact.ROUND);
            }
            sink.skip(number, line);
        }
    }

    private void readHeader(String key, String value) {
        if (key.equalsIgnoreCase("tournament")) {
            if (tournament.gameCount() > 0) {
                tournament = new Tournament(Format.ELO, null, false);
                withoutAnId.clear();
                headings.clear();
                added = false;
            }
            headings.put(Fact.EVENT, value);
        } else if (key.equalsIgnoreCase("date")) {
            headings.put(Fact.DATE, value);
        }
    }

    private void readPlayer(Matcher parts, String line, int number) {
        if (++playerCount > MOST_PLAYERS) {
            throw new UnreadableException("The file lists over " + MOST_PLAYERS + " players; send it in parts.");
        }
        String id = idOf(parts.group(1));
        String name = String.join(" ", Text.words(parts.group(2) + " " + parts.group(3), 20));
        Stated stated = totalsIn(parts.group(4), line);
        if (!tournament.enrol(new Entrant(id, name.isEmpty() ? parts.group(1) : name, number, false, stated))) {
            fail(number, "Line " + number + " gives the id " + id + " to a second player.");
        } else if (id == null) {
            withoutAnId.add(tournament.entrants().get(tournament.entrants().size() - 1));
        }
    }

    private static @Nullable Stated totalsIn(String rest, String line) {
        Matcher totals = TOTALS.matcher(rest);
        if (totals.matches()) {
            return new Stated(
                    Double.valueOf(totals.group(1).replace(',', '.')),
                    totals.group(2) == null ? null : Integer.valueOf(totals.group(2)));
        }
        // Where commas are missing, the totals have run into the name.
        return rest.isEmpty() && !Cursor.isDigit(line.charAt(line.length() - 1)) ? null : new Stated(null, null);
    }

    /** Some files have lost the line ends between them. */
    private void readResults(String line, int number, int offset) {
        Matcher parts = RESULT.matcher(line);
        for (int at = 0; at < line.length(); at = parts.end()) {
            if (!parts.region(at, line.length()).lookingAt()) {
                fail(
                        number,
                        "Line " + number + " has " + Text.quote(line.substring(at))
                                + "; a result in a rating file is such as 557 (41)>(23) 61 B, and a remark starts with %.");
                return;
            }
            sink.accept(gameOf(parts, number, offset));
        }
    }

    private Draft gameOf(Matcher parts, int number, int offset) {
        Draft game = new Draft(Format.ELO, number);
        game.note(Fact.ROUND, added ? WrittenGame.PLAY_OFF : "");
        headings.forEach(game::note);
        game.between(tournament.pair(entrantOf(parts.group(1)), entrantOf(parts.group(5))));
        Result score = parts.group(2) == null || parts.group(4) == null
                ? null
                : new Result.Exact(new Score(Integer.parseInt(parts.group(2)), Integer.parseInt(parts.group(4))));
        game.decide(
                switch (parts.group(3)) {
                    case ">" -> Color.BLACK;
                    case "<" -> Color.WHITE;
                    default -> null;
                },
                score);
        game.resultAt(Places.Part.WHOLE, new Place.Span(offset + parts.end(1), offset + parts.start(5)));
        if (!"B".equalsIgnoreCase(parts.group(6))) {
            game.keepTag("Colours", "not known");
        }
        return game;
    }

    /** Of several players without an id, nothing says who is meant. */
    private @Nullable Entrant entrantOf(String written) {
        String id = idOf(written);
        if (id != null) {
            return tournament.withId(id);
        }
        return withoutAnId.size() == 1 ? withoutAnId.get(0) : null;
    }

    private static @Nullable String idOf(String written) {
        int id = written.startsWith("?") ? 0 : Integer.parseInt(written);
        return id == 0 ? null : String.valueOf(id);
    }

    private void fail(int number, String detail) {
        sink.accept(Draft.fault(Format.ELO, number, detail));
    }
}
