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
    private final ArrayList<Move> moves = new ArrayList<>();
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
        return value == null ? null : Text.excerpt(value, MAX_TAG_LENGTH);
    }

    public @Nullable String nameOf(Color color) {
        return tag(Tag.nameOf(color));
    }

    /** The board that the game starts from, if the record has one, with the side to move if that is stated. */
    public @Nullable Diagram start() {
        Color first = moves.isEmpty() ? null : moves.get(0).color();
        return start == null || start.toMove() != null ? start : new Diagram(start.board(), first);
    }

    /** Every written move and pass, with an empty place for each that cannot be read. */
    public List<Optional<Move>> moves() {
        return moves.stream()
                .map(move -> Optional.of(move).filter(Entry::isKnown))
                .toList();
    }

    /** How many moves are written, readable or not, without the passes. */
    public int moveCount() {
        return moveCount;
    }

    /** The moves as in {@code f5??c3}. */
    public String transcript(boolean withPasses) {
        return moves.stream()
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
        return new GameRecord(diagram == null ? null : diagram.position(), moves, results);
    }

    /** Plays an entry from its own start, up to the first move that is illegal or cannot be read. */
    public Replay play() {
        Diagram diagram = start();
        return playFrom(diagram == null ? Position.START : diagram.position());
    }

    public Replay playFrom(Position position) {
        int known = isReadable() ? moves.size() : 0;
        while (known < moves.size() && isKnown(moves.get(known))) {
            known++;
        }
        return Game.attempt(position, known == moves.size() ? moves : moves.subList(0, known));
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
        if (moves.size() == MAX_MOVES || passesInARow > 2) {
            return;
        } else if (moves.size() == 4) {
            // Room for a whole game, once this looks like one.
            moves.ensureCapacity(64);
        }
        if (line != null && lineOfMove != line) {
            linesDown = linesDown == null ? new int[8] : linesDown;
        }
        if (line != null && linesDown != null) {
            linesDown = moves.size() < linesDown.length ? linesDown : Arrays.copyOf(linesDown, 8 * moves.size());
            linesDown[moves.size()] = lineOfMove - line;
        }
        moves.add(move);
        moveCount += pass ? 0 : 1;
        squares |= square == null ? 0 : square.bit();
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
        next.moves.forEach(move -> add(move, nextLine));
        next.results.forEach(this::add);
        next.faults.forEach(fault -> fail(fault.kind(), nextLine, fault.wording()));
    }

    boolean isEmpty() {
        return moves.isEmpty();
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
