package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.GameRecord;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Result;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One game of a file, readable or not. A format fills it in as it reads. */
public final class Entry {
    /** With passes written, no legal game is nearly this long, so a longer one has an illegal move before this. */
    private static final int MAX_MOVES = 256;

    private static final int MAX_NAME_LENGTH = 100;

    private final @Nullable Integer line;
    private final List<Move> moves = new ArrayList<>(60);
    private final List<Result> results = new ArrayList<>(2);
    private @Nullable Position start;
    private @Nullable String blackName;
    private @Nullable String whiteName;
    private @Nullable String fault;
    private int passesInARow;

    Entry(@Nullable Integer line) {
        this.line = line;
    }

    /** Where the game starts, in a file that has lines. */
    public @Nullable Integer line() {
        return line;
    }

    public @Nullable String nameOf(Color color) {
        return color == Color.BLACK ? blackName : whiteName;
    }

    /**
     * What the entry says.
     *
     * @throws UnreadableException if any part of it could not be read
     */
    public GameRecord toRecord() {
        if (fault != null) {
            throw new UnreadableException(fault);
        }

        return new GameRecord(start, moves, results);
    }

    int moveCount() {
        return moves.size();
    }

    void add(Move move) {
        // A third pass in a row follows an illegal one or the end of the game, and changes neither.
        passesInARow = move.isPass() ? passesInARow + 1 : 0;
        if (moves.size() < MAX_MOVES && passesInARow <= 2) {
            moves.add(move);
        }
    }

    void add(Result result) {
        results.add(result);
    }

    boolean isReadable() {
        return fault == null;
    }

    void startFrom(String place, String boardAndSide) {
        try {
            Diagram diagram = Diagram.read(boardAndSide);
            Color toMove = diagram.toMove();
            if (toMove == null) {
                fail(() -> place + " needs the side to move after its 64 cells.");
            } else {
                start = new Position(diagram.board(), toMove);
            }
        } catch (UnreadableException e) {
            fail(() -> place + " cannot be read. " + e.detail());
        }
    }

    void name(Color color, String written) {
        String name = Text.strip(written).isEmpty() ? null : Text.excerpt(Text.strip(written), MAX_NAME_LENGTH);
        if (color == Color.BLACK) {
            blackName = name;
        } else {
            whiteName = name;
        }
    }

    /** Keeps the first fault, which is the cause of any others. */
    void fail(Supplier<String> detail) {
        if (fault == null) {
            fault = detail.get();
        }
    }
}
