package games.referee.reversi.reading;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.ImposedOpening;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import games.referee.reversi.record.Setup;
import games.referee.reversi.record.Tournament;
import games.referee.reversi.record.Tournament.Fixture;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenMoves;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A game while it is read. It keeps no more of a hostile file than it takes to find the first fault. */
public final class Draft {
    /** Damaged moves leave room for flaws of other kinds, which no repair could mend. */
    private static final int MAX_MOVE_FLAWS = 16;

    private static final int MAX_FLAWS = 64;
    private static final int MAX_RESULTS = 8;
    private static final int MAX_FACT_LENGTH = 100;
    private static final int MAX_OTHER_TAGS = 256;

    private final Format format;
    private final int line;
    private final WrittenMoves.Builder moves = new WrittenMoves.Builder();
    // Most games have few of these or none, so each starts as a shared empty one.
    private Map<Fact, String> facts = Map.of();
    private List<Result> results = List.of();
    private List<Flaw> flaws = List.of();
    private List<WrittenGame.OtherTag> otherTags = List.of();
    private List<Place> placesOfMoves = List.of();
    private List<Places.OfResult> placesOfResults = List.of();

    private @Nullable Setup start;
    private Award.@Nullable Reason reason;
    private @Nullable String recorded;
    private @Nullable Fixture fixture;
    private int endOfTags;
    private boolean ended;

    /** The line is where the game starts, or 0 in a file without lines. */
    public Draft(Format format, int line) {
        this.format = format;
        this.line = line;
    }

    /** Text that is no game, and may not be passed over. */
    public static Draft fault(Format format, int line, String detail) {
        Draft fault = new Draft(format, line);
        fault.fail(Flaw.Kind.SYNTAX, line, () -> detail);
        return fault;
    }

    public WrittenGame toGame() {
        WrittenMoves written = moves.build();
        Move first = start == null || written.size() == 0 ? null : written.get(0);
        Award award = reason == null ? null : awardFor(reason);
        String text = award != null
                ? award.text()
                : results.isEmpty() ? null : results.get(0).text();
        return new WrittenGame(
                line == 0 ? null : line,
                facts,
                start == null || start.toMove() != null || first == null
                        ? start
                        : new Setup(start.board(), first.color()),
                written,
                award == null ? results : List.of(),
                award,
                recorded == null ? text : recorded,
                flaws,
                otherTags,
                new Places(placesOfMoves, placesOfResults, endOfTags),
                fixture);
    }

    /** The winner is the one who is named, or else the one with the higher score. Null if there is none. */
    private @Nullable Award awardFor(Award.Reason why) {
        Result.Exact score = null;
        Result named = null;
        for (Result result : results) {
            Result earlier = result instanceof Result.Exact ? score : named;
            if (earlier != null
                    && (result instanceof Result.Exact ? !result.equals(score) : result.sign() != earlier.sign())) {
                fail(
                        Flaw.Kind.RESULT,
                        line,
                        () -> "The results " + Text.quote(earlier.text()) + " and " + Text.quote(result.text())
                                + " disagree on " + (result.sign() == earlier.sign() ? "the score." : "who won."));
            } else if (result instanceof Result.Exact exact) {
                score = exact;
            } else {
                named = result;
            }
        }
        Color winner = named != null ? named.winner() : score != null ? score.winner() : null;
        return winner == null ? null : new Award(winner, why, score == null ? null : score.stated());
    }

    public Format format() {
        return format;
    }

    public int line() {
        return line;
    }

    public WrittenMoves.Builder moves() {
        return moves;
    }

    /** How many moves are written, readable or not, without the passes. */
    public int moveCount() {
        return moves.count();
    }

    /** Whether it has neither a move nor a pass. */
    public boolean isEmpty() {
        return moves.size() == 0;
    }

    public boolean isReadable() {
        return flaws.isEmpty();
    }

    public boolean hasAResult() {
        return !results.isEmpty() || recorded != null;
    }

    public boolean hasAReason() {
        return reason != null;
    }

    /** Whether no later line can hold more of its moves. */
    public boolean isEnded() {
        return ended;
    }

    public @Nullable String fact(Fact fact) {
        return facts.get(fact);
    }

    public @Nullable Setup start() {
        return start;
    }

    public Draft end() {
        ended = true;
        return this;
    }

    public void add(Move move, int lineOfMove) {
        moves.add(move, lineOfMove);
    }

    /** Keeps the place of a move, so that those after it keep their numbers. */
    public void addUnreadable(int lineOfMove, Supplier<String> detail) {
        fail(Flaw.Kind.MOVE, lineOfMove, detail);
        moves.add(null, lineOfMove);
    }

    public void addUnreadable(Cursor.Spot spot) {
        addUnreadable(
                spot.line(),
                () -> spot + " after " + moveCount() + (moveCount() == 1 ? " move; " : " moves; ") + Cursor.MOVE + ".");
    }

    public void add(Result result) {
        if (results.size() < MAX_RESULTS) {
            results = with(results, result);
        }
    }

    /** For a format that says who won apart from the score. A win at 32-32 is how those say that there is none. */
    public void decide(@Nullable Color winner, @Nullable Result score) {
        Result victory = Result.Victory.of(winner);
        add(score != null && score.winner() == winner ? score : victory);
        if (score != null && score.winner() != winner && score.winner() != null) {
            fail(
                    Flaw.Kind.SCORE,
                    line,
                    () -> "The result is " + victory.text() + ", but the discs are " + score.text() + ".");
        }
    }

    /** Its players, in a file that lists them. */
    public void between(Fixture players) {
        fixture = players;
        for (Color color : Color.values()) {
            Tournament.Entrant entrant = players.entrant(color);
            note(Fact.nameOf(color), entrant == null ? "" : entrant.name());
        }
    }

    /** Makes an award of its results, which are then not compared with the board. The first reason counts. */
    public void awardedFor(Award.Reason why) {
        reason = reason == null ? why : reason;
    }

    /** For a result that is to be shown in its own words. The first counts. */
    public void recordedAs(String written) {
        recorded = recorded == null ? Text.excerpt(written, MAX_FACT_LENGTH) : recorded;
    }

    /** Goes on with the moves and the results of a later line that has no flaw. */
    public void append(Draft next) {
        WrittenMoves more = next.moves.build();
        for (int index = 0; index < more.size(); index++) {
            moves.add(more.get(index), next.line);
        }
        if (next.placesOfMoves.get(0) instanceof Place.Span span) {
            movesAt(span.from(), span.to());
        }
        for (int index = 0; index < next.results.size(); index++) {
            add(next.results.get(index));
            resultAt(Places.Part.WHOLE, next.placesOfResults.get(index).place());
        }
        ended = next.ended;
    }

    public void startFrom(Setup setup) {
        start = setup;
    }

    /** Its moves stand here, or go on to here. */
    public void movesAt(int from, int to) {
        int first = !placesOfMoves.isEmpty() && placesOfMoves.get(0) instanceof Place.Span span ? span.from() : from;
        placesOfMoves = List.of(new Place.Span(first, to));
    }

    public void movesAt(List<Place> cells) {
        placesOfMoves = List.copyOf(cells);
    }

    public void resultAt(Places.Part part, Place place) {
        if (placesOfResults.size() < MAX_RESULTS) {
            placesOfResults = with(placesOfResults, new Places.OfResult(part, place));
        }
    }

    public void tagsEndAt(int index) {
        endOfTags = index;
    }

    /** The first value counts. One that only says it is not known is none, unless it is a name. */
    public void note(Fact fact, String written) {
        String value = asAFact(written);
        boolean unknown = fact != Fact.BLACK && fact != Fact.WHITE && (value.equals("?") || value.startsWith("????"));
        if (!value.isEmpty() && !unknown) {
            facts = facts.isEmpty() ? new EnumMap<>(Fact.class) : facts;
            facts.putIfAbsent(fact, value);
        }
    }

    static String asAFact(String written) {
        String value = Text.unwrapped(written);
        return value.length() > MAX_FACT_LENGTH ? Text.excerpt(value, MAX_FACT_LENGTH) : Text.onOneLine(value);
    }

    /** Keeps what says nothing to Referee, for the next program that reads the game. */
    public void keepTag(String name, String value) {
        if (otherTags.size() < MAX_OTHER_TAGS) {
            otherTags = otherTags.isEmpty() ? new ArrayList<>() : otherTags;
            otherTags.add(new WrittenGame.OtherTag(ImposedOpening.respelt(name), value));
        }
    }

    /** The detail is worded at once, unless the game has too many flaws to keep this one. */
    public void fail(Flaw.Kind kind, int lineOfFlaw, Supplier<String> detail) {
        if (flaws.size() < (kind == Flaw.Kind.MOVE ? MAX_MOVE_FLAWS : MAX_FLAWS)) {
            flaws = with(flaws, new Flaw(kind, line == 0 ? null : lineOfFlaw, detail.get()));
        }
    }

    private static <T> List<T> with(List<T> items, T more) {
        if (items.size() < 2) {
            return items.isEmpty() ? List.of(more) : List.of(items.get(0), more);
        }
        List<T> longer = new ArrayList<>(items);
        longer.add(more);
        return List.copyOf(longer);
    }
}
