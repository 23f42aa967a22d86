package games.referee.reversi.notation;

import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.Square;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The French federation's binary {@code .wtb} files: a header, then games of a fixed size. */
final class Wthor {
    private static final int HEADER_BYTES = 16;
    private static final int COUNT_AT = 4;
    private static final int SIZE_AT = 12;

    private static final int GAME_BYTES = 68;
    private static final int BLACK_SCORE_AT = 6;
    private static final int MOVES_AT = 8;

    /** By {@code 10 × row + column}, both from 1; null where that is no square. */
    private static final @Nullable Move[] MOVES = new Move[256];

    static {
        for (Square square : Square.allIn(-1L)) {
            MOVES[10 * (square.row() + 1) + square.column() + 1] = Move.at(square);
        }
    }

    private Wthor() {}

    /** The header starts with a century, a year, a month and a day, which no text does. */
    static boolean recognises(byte[] file) {
        return file.length >= 4
                && (file[0] == 0 || (file[0] >= 19 && file[0] <= 21))
                && Byte.toUnsignedInt(file[2]) <= 12
                && Byte.toUnsignedInt(file[3]) <= 31;
    }

    static void read(byte[] file, Consumer<Entry> games) {
        long promised = checkHeader(file);
        for (int start = HEADER_BYTES; start < file.length; start += GAME_BYTES) {
            Entry entry = new Entry(null);
            int left = file.length - start;
            if (left < GAME_BYTES) {
                entry.fail(() -> "The game is cut short: the file is truncated after " + left + " of its " + GAME_BYTES
                        + " bytes. The header counts " + promised + " games.");
            } else {
                readGame(file, start, entry);
            }
            games.accept(entry);
        }
    }

    /** Returns the number of games that the header counts. */
    private static long checkHeader(byte[] file) {
        if (file.length < HEADER_BYTES) {
            throw new UnreadableException("The WTHOR file is truncated: it has " + file.length
                    + " bytes, and its header alone takes " + HEADER_BYTES + ".");
        }
        int size = Byte.toUnsignedInt(file[SIZE_AT]);
        if (size != 0 && size != 8) {
            throw new UnreadableException(
                    "The WTHOR header gives the board size as " + size + "; only size 8 can be judged.");
        }
        long promised = Integer.toUnsignedLong(
                ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(COUNT_AT));
        int whole = (file.length - HEADER_BYTES) / GAME_BYTES;
        int rest = (file.length - HEADER_BYTES) % GAME_BYTES;
        if (rest == 0 ? promised != whole : promised <= whole) {
            throw new UnreadableException("The WTHOR header counts " + promised + " games, but the file holds " + whole
                    + (rest == 0 ? "" : " and " + rest + " more bytes") + "; "
                    + (promised > whole ? "the file is truncated or " : "") + "the count is wrong.");
        }
        if (promised == 0) {
            throw new UnreadableException("The WTHOR file has a header but no game.");
        }
        return promised;
    }

    private static void readGame(byte[] file, int start, Entry entry) {
        entry.add(new Result.BlackScore(Byte.toUnsignedInt(file[start + BLACK_SCORE_AT])));
        int end = start + GAME_BYTES;
        while (end > start + MOVES_AT && file[end - 1] == 0) {
            end--;
        }
        for (int at = start + MOVES_AT; at < end; at++) {
            int code = Byte.toUnsignedInt(file[at]);
            Move move = MOVES[code];
            if (move == null) {
                entry.fail(() -> "Move " + (entry.moveCount() + 1) + " is the byte " + code
                        + "; a move is 10 × row + column, from 11 to 88, and only the end is padded with 0.");
                return;
            }
            entry.add(move);
        }
    }
}
