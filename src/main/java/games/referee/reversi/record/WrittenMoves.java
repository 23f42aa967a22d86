package games.referee.reversi.record;

import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Square;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The moves and passes of a record, with the line of each. */
public final class WrittenMoves {
    /** With passes written, no legal game is nearly this long, so a longer one has an illegal move before this. */
    private static final int MOST = 256;

    /** It is the code of no move. */
    private static final byte UNREADABLE = -1;

    private final byte[] codes;
    private final int size;
    private final int count;
    /** How many stand before the first that cannot be read. */
    private final int readable;

    private final int firstLine;
    /** Null if all stand in the first line. */
    private final int @Nullable [] lines;

    private WrittenMoves(Builder built) {
        this.codes = built.codes;
        this.size = built.size;
        this.count = built.count;
        this.readable = Math.min(built.size, built.firstUnreadable);
        this.firstLine = built.firstLine;
        this.lines = built.lines;
    }

    /** How many moves and passes are written. */
    public int size() {
        return size;
    }

    /** How many moves are written, readable or not, without the passes. */
    public int count() {
        return count;
    }

    /** Null for one that cannot be read. */
    public @Nullable Move get(int index) {
        return codes[Objects.checkIndex(index, size)] == UNREADABLE ? null : Move.of(codes[index]);
    }

    /** From 1, or 0 in a file without lines. */
    public int lineOf(int index) {
        return lines == null ? firstLine : lines[index];
    }

    /** Those before the first that cannot be read. */
    public List<Move> readable() {
        return IntStream.range(0, readable)
                .mapToObj(index -> Move.of(codes[index]))
                .toList();
    }

    /** Plays those, as far as the rules allow. */
    public Replay playFrom(Position start) {
        return Game.attempt(start, codes, readable);
    }

    /** Without the passes, and with an empty place for each move that cannot be read. */
    public List<Optional<Square>> squares() {
        return IntStream.range(0, size)
                .mapToObj(index -> Optional.ofNullable(get(index)))
                .filter(move -> move.filter(Move::isPass).isEmpty())
                .map(move -> move.map(Move::square))
                .toList();
    }

    /** As in {@code f5??c3}. */
    public String transcript(boolean withPasses) {
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < size; index++) {
            Move move = get(index);
            text.append(move == null ? "??" : !move.isPass() ? move.toString() : withPasses ? "pa" : "");
        }
        return text.toString();
    }

    /** It only ever appends, so what it has built can share its arrays. */
    public static final class Builder {
        private byte[] codes = new byte[64];
        private int @Nullable [] lines;
        private int firstLine;
        private int size;
        private int count;
        private int firstUnreadable = MOST;
        private int passesInARow;
        private long squares;

        public WrittenMoves build() {
            return new WrittenMoves(this);
        }

        public int size() {
            return size;
        }

        public int count() {
            return count;
        }

        /** The squares that are played, as a {@link games.referee.reversi.Bitboard}. */
        public long squares() {
            return squares;
        }

        /** With null for a move that cannot be read. */
        public void add(@Nullable Move move, int line) {
            Square square = move == null ? null : move.square();
            // A third pass in a row follows an illegal one or the end of the game, and changes neither.
            passesInARow = move != null && square == null ? passesInARow + 1 : 0;
            if (size == MOST || passesInARow > 2) {
                return;
            }
            firstUnreadable = move == null ? Math.min(size, firstUnreadable) : firstUnreadable;
            append(move == null ? UNREADABLE : move.code(), line);
            count += passesInARow == 0 ? 1 : 0;
            squares |= square == null ? 0 : square.bit();
        }

        /** The commonest moves, so many squares without a colour, by their indexes. */
        public void addSquares(byte[] indexes, int many, int line) {
            int added = Math.min(many, MOST - size);
            if (added > 0) {
                makeRoom(added, line);
                long played = squares;
                for (int index = 0; index < added; index++) {
                    codes[size + index] = indexes[index];
                    played |= 1L << indexes[index];
                }
                squares = played;
                size += added;
                count += added;
                passesInARow = 0;
            }
        }

        private void append(byte code, int line) {
            makeRoom(1, line);
            codes[size++] = code;
        }

        /** For so many more, which stand in this line. */
        private void makeRoom(int more, int line) {
            firstLine = size == 0 ? line : firstLine;
            if (size + more > codes.length) {
                codes = Arrays.copyOf(codes, MOST);
                lines = lines == null ? null : Arrays.copyOf(lines, MOST);
            }
            if (lines == null && line != firstLine) {
                lines = new int[codes.length];
                Arrays.fill(lines, 0, size, firstLine);
            }
            for (int index = size; lines != null && index < size + more; index++) {
                lines[index] = line;
            }
        }
    }
}
