package games.referee.reversi.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.Square;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The French federation's binary {@code .wtb} files: a header, then games of a fixed size. */
public final class Wthor {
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

    private static final int NAME_COUNT_AT = 8;
    private static final int YEAR_AT = 10;
    private static final int PLAYER_BYTES = 20;
    private static final int TOURNAMENT_BYTES = 26;

    /** The lists to which a game's numbers point, from {@code WTHOR.JOU} and {@code WTHOR.TRN}. */
    public record Lists(List<String> players, List<String> tournaments) {
        public static final Lists NONE = new Lists(List.of(), List.of());

        /** With the names in this file, if it is such a list. */
        public Lists with(byte[] file) {
            return new Lists(
                    isList(file, PLAYER_BYTES) ? namesIn(file, PLAYER_BYTES) : players,
                    isList(file, TOURNAMENT_BYTES) ? namesIn(file, TOURNAMENT_BYTES) : tournaments);
        }
    }

    private Wthor() {}

    /** What a file with a WTHOR header lists, if that is not games. */
    public static Optional<String> listedIn(byte[] file) {
        return Optional.ofNullable(
                isList(file, PLAYER_BYTES) ? "players" : isList(file, TOURNAMENT_BYTES) ? "tournaments" : null);
    }

    private static boolean isList(byte[] file, int nameBytes) {
        return recognises(file)
                && file.length > HEADER_BYTES
                && numberAt(file, COUNT_AT) == 0
                && file.length == HEADER_BYTES + nameBytes * numberAt(file, NAME_COUNT_AT);
    }

    private static List<String> namesIn(byte[] file, int nameBytes) {
        List<String> names = new ArrayList<>();
        for (int start = HEADER_BYTES; start < file.length; start += nameBytes) {
            int length = 0;
            while (length < nameBytes && file[start + length] != 0) {
                length++;
            }
            names.add(new String(file, start, length, ISO_8859_1));
        }
        return names;
    }

    private static int numberAt(byte[] file, int at) {
        return Byte.toUnsignedInt(file[at]) | Byte.toUnsignedInt(file[at + 1]) << 8;
    }

    private static void name(Draft game, Fact fact, List<String> names, int number) {
        if (number < names.size()) {
            game.note(fact, names.get(number));
        }
    }

    /** The header starts with a century, a year, a month and a day, which no text does. */
    public static boolean recognises(byte[] file) {
        return file.length >= 4
                && (file[0] == 0 || (file[0] >= 19 && file[0] <= 21))
                && Byte.toUnsignedInt(file[2]) <= 12
                && Byte.toUnsignedInt(file[3]) <= 31;
    }

    public static void read(byte[] file, Lists lists, Sink games) {
        long promised = checkHeader(file);
        String year = numberAt(file, YEAR_AT) == 0 ? "" : String.valueOf(numberAt(file, YEAR_AT));
        for (int start = HEADER_BYTES; start < file.length; start += GAME_BYTES) {
            Draft game = new Draft(Format.WTHOR, 0);
            int left = file.length - start;
            if (left < GAME_BYTES) {
                game.fail(
                        Flaw.Kind.CUT_SHORT,
                        0,
                        () -> "The game is cut short: the file is truncated after " + left + " of its " + GAME_BYTES
                                + " bytes. The header counts " + promised + " games.");
            } else {
                game.note(Fact.DATE, year);
                name(game, Fact.EVENT, lists.tournaments(), numberAt(file, start));
                name(game, Fact.BLACK, lists.players(), numberAt(file, start + 2));
                name(game, Fact.WHITE, lists.players(), numberAt(file, start + 4));
                readGame(file, start, game);
            }
            games.accept(game);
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

    private static void readGame(byte[] file, int start, Draft game) {
        game.add(new Result.BlackScore(Byte.toUnsignedInt(file[start + BLACK_SCORE_AT])));
        int end = start + GAME_BYTES;
        while (end > start + MOVES_AT && file[end - 1] == 0) {
            end--;
        }
        for (int at = start + MOVES_AT; at < end; at++) {
            int code = Byte.toUnsignedInt(file[at]);
            Move move = MOVES[code];
            if (move == null) {
                game.addUnreadable(
                        0,
                        () -> "Move " + (game.moveCount() + 1) + " is the byte " + code
                                + "; a move is 10 × row + column, from 11 to 88, and only the end is padded with 0.");
            } else {
                game.add(move, 0);
            }
        }
    }
}
