package games.referee.reversi.notation;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.GameRecord;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Result;
import games.referee.reversi.Square;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One game of a file as it is written, whatever the format and whether or not all of it could be read. A format fills
 * it in; to everyone else it does not change.
 */
public final class Entry {
    /** With passes written, no legal game is nearly this long, so a longer one has an illegal move before this. */
    private static final int MAX_MOVES = 256;

    private static final int MAX_FAULTS = 64;
    private static final int MAX_RESULTS = 8;
    private static final int MAX_TAG_LENGTH = 100;

    /** Holds the place of a move that cannot be read. It is told from a pass by identity. */
    private static final Move UNREADABLE = new Move(null, null);

    private final @Nullable Integer line;
    private Move[] written = new Move[4];
    private int length;
    private final List<Result> results = new ArrayList<>();
    private final List<Fault> faults = new ArrayList<>();
    private @Nullable Map<Tag, String> tags;
    private Source source = Source.ALONE;
    private @Nullable Diagram start;
    private @Nullable Result award;
    private @Nullable String recorded;

    /** By move, how many lines after the first it stands; null while that is none. */
    private int @Nullable [] linesDown;

    private long squares;
    private int moveCount;
    private int passesInARow;

    /**
     * Where an entry was found.
     *
     * @param member its file within a zip
     * @param number its place in that file, from 1
     */
    public record Source(Format format, @Nullable String member, int number) {
        static final Source ALONE = new Source(Format.TRANSCRIPT, null, 1);
    }

    Entry(@Nullable Integer line) {
        this.line = line;
    }

    public Source source() {
        return source;
    }

    /** Where the game starts, in a file that has lines. */
    public @Nullable Integer line() {
        return line;
    }

    /** The line of one of {@link #moves()}. */
    public @Nullable Integer lineOf(int move) {
        return line == null || linesDown == null ? line : Integer.valueOf(line + linesDown[move]);
    }

    /** Cut to 100 characters, with those that cannot be seen spelled out. */
    public @Nullable String tag(Tag tag) {
        String value = tags == null ? null : tags.get(tag);
        if (value == null || value.length() > MAX_TAG_LENGTH) {
            return value == null ? null : Text.excerpt(value, MAX_TAG_LENGTH);
        }
        return Text.onOneLine(value);
    }

    public @Nullable String nameOf(Color color) {
        return tag(Tag.nameOf(color));
    }

    /** The board that the game starts from, if the record has one, with the side to move if that is stated. */
    public @Nullable Diagram start() {
        Color first = length == 0 ? null : written[0].color();
        return start == null || start.toMove() != null ? start : new Diagram(start.board(), first);
    }

    /** Every written move and pass, with an empty place for each that cannot be read. */
    public List<Optional<Move>> moves() {
        return Arrays.stream(written, 0, length)
                .map(move -> Optional.of(move).filter(Entry::isKnown))
                .toList();
    }

    /** How many moves are written, readable or not, without the passes. */
    public int moveCount() {
        return moveCount;
    }

    /** The moves as in {@code f5??c3}. */
    public String transcript(boolean withPasses) {
        return Arrays.stream(written, 0, length)
                .map(move -> !isKnown(move) ? "??" : !move.isPass() ? move.toString() : withPasses ? "pa" : "")
                .collect(joining());
    }

    /** What the final board has to bear out: none, or one for each place where the record states it. */
    public List<Result> results() {
        return Collections.unmodifiableList(results);
    }

    /** A result that did not come from the board, as after a resignation. */
    public @Nullable Result award() {
        return award;
    }

    /** The result as it is written, of whichever kind. */
    public @Nullable String recorded() {
        return recorded != null || results.isEmpty() ? recorded : results.get(0).text();
    }

    /** In the order of the text. The first is often the cause of the others. */
    public List<Fault> faults() {
        return Collections.unmodifiableList(faults);
    }

    public boolean isReadable() {
        return faults.isEmpty();
    }

    /**
     * What the entry says. A start whose side is not stated goes by the disc count.
     *
     * @throws UnreadableException if any part of it could not be read
     */
    public GameRecord toRecord() {
        if (!isReadable()) {
            throw new UnreadableException(faults.get(0).detail());
        }
        Diagram diagram = start();
        return new GameRecord(diagram == null ? null : diagram.position(), firstMoves(length), results);
    }

    /** Plays an entry from its own start, up to the first move that is illegal or cannot be read. */
    public Replay play() {
        Diagram diagram = start();
        return playFrom(diagram == null ? Position.START : diagram.position());
    }

    public Replay playFrom(Position position) {
        int known = isReadable() ? length : 0;
        while (known < length && isKnown(written[known])) {
            known++;
        }
        return Game.attempt(position, firstMoves(known));
    }

    private List<Move> firstMoves(int count) {
        return Arrays.asList(count == written.length ? written : Arrays.copyOf(written, count));
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean isKnown(Move move) {
        return move != UNREADABLE;
    }

    void foundIn(Source where) {
        source = where;
    }

    void add(Move move, int lineOfMove) {
        Square square = move.square();
        boolean pass = square == null && isKnown(move);
        // A third pass in a row follows an illegal one or the end of the game, and changes neither.
        passesInARow = pass ? passesInARow + 1 : 0;
        if (length == MAX_MOVES || passesInARow > 2) {
            return;
        } else if (length == written.length) {
            // Room for a whole game, once this looks like one.
            written = Arrays.copyOf(written, length < 60 ? 60 : 2 * length);
        }
        if (line != null && (lineOfMove != line || linesDown != null)) {
            noteLine(lineOfMove - line);
        }
        written[length++] = move;
        moveCount += pass ? 0 : 1;
        squares |= square == null ? 0 : square.bit();
    }

    private void noteLine(int down) {
        if (linesDown == null || linesDown.length < written.length) {
            linesDown = linesDown == null ? new int[written.length] : Arrays.copyOf(linesDown, written.length);
        }
        linesDown[length] = down;
    }

    /** Keeps the place of a move, so that those after it keep their numbers. */
    void addUnreadable(int lineOfMove, Supplier<String> wording) {
        add(UNREADABLE, lineOfMove);
        fail(Fault.Kind.MOVE, lineOfMove, wording);
    }

    void addUnreadable(Cursor.Spot spot) {
        int before = moveCount;
        addUnreadable(spot.line(), () -> spot + " after " + Cursor.moves(before) + "; " + Cursor.MOVE + ".");
    }

    void add(Result result) {
        if (results.size() < MAX_RESULTS) {
            results.add(result);
        }
    }

    /** Notes a result that is not to be compared with the board. */
    void award(String written, @Nullable Color winner) {
        recorded = Text.excerpt(written, MAX_TAG_LENGTH);
        award = winner == null ? null : new Result.Victory(winner, recorded);
    }

    /** Goes on with the moves, results and faults of the next line. */
    void append(Entry next) {
        int nextLine = requireNonNull(next.line);
        next.firstMoves(next.length).forEach(move -> add(move, nextLine));
        next.results.forEach(this::add);
        next.faults.forEach(fault -> fail(fault.kind(), nextLine, fault.wording()));
    }

    boolean isEmpty() {
        return length == 0;
    }

    boolean sharesASquareWith(Entry other) {
        return (squares & other.squares) != 0;
    }

    void startFrom(Diagram diagram) {
        start = diagram;
    }

    void startFrom(String place, String board, int lineOfBoard) {
        try {
            start = Diagram.read(board);
        } catch (UnreadableException e) {
            fail(Fault.Kind.START, lineOfBoard, () -> place + " cannot be read. " + e.detail());
        }
    }

    /** The first value counts. One that only says it is not known is none, unless it is a name. */
    void tag(Tag tag, String written) {
        String value = Text.strip(written);
        boolean unknown = tag != Tag.BLACK && tag != Tag.WHITE && (value.equals("?") || value.startsWith("????"));
        if (!value.isEmpty() && !unknown) {
            tags = tags == null ? new EnumMap<>(Tag.class) : tags;
            tags.putIfAbsent(tag, value);
        }
    }

    void fail(Fault.Kind kind, int lineOfFault, Supplier<String> wording) {
        if (faults.size() < MAX_FAULTS) {
            faults.add(new Fault(kind, line == null ? null : lineOfFault, wording));
        }
    }
}
