package games.referee.reversi.reading;

import games.referee.reversi.record.Format;
import games.referee.text.Text;
import java.util.Comparator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the moves stand in a line or a cell.
 *
 * @param start of the moves, or of the link that holds them
 * @param first of the moves themselves
 * @param count of its squares
 * @param isSure whether it is too long or too damaged to be a name
 */
public record Run(int start, int first, int last, int end, int count, boolean isSure) {
    /** A line that names squares in more places than this is prose. */
    private static final int MOST_TRIES = 16;

    private static final Pattern BOARD = Pattern.compile("[-._*xXoObBwW012]{64}");
    private static final Pattern NO_PART_OF_A_MOVE = Pattern.compile("[^a-zA-Z0-9]+");

    /** Null if that part of the line has no square. */
    public static @Nullable Run longestIn(String line, int from, int to) {
        String part = line.substring(from, to);
        if (Clues.squaresInARow(part) == 0) {
            return null;
        }
        int link = line.indexOf("://", from);
        return link >= 0 && link < to ? inLink(line, link) : longestOf(new Cursor(line.substring(0, to)), from);
    }

    private static @Nullable Run longestOf(Cursor cursor, int from) {
        Run longest = null;
        Draft trial = new Draft(Format.TRANSCRIPT, 0);
        cursor.moveTo(from);
        for (int tries = 0; !cursor.atEnd() && tries < MOST_TRIES; ) {
            int start = cursor.index();
            trial = trial.isEmpty() ? trial : new Draft(Format.TRANSCRIPT, 0);
            MoveRun.take(cursor, trial);
            if (trial.isEmpty()) {
                do {
                    cursor.next();
                } while (!cursor.atEnd()
                        && Character.isLetterOrDigit(cursor.peek(-1))
                        && Character.isLetterOrDigit(cursor.peek()));
                continue;
            }
            tries++;
            int squares = Long.bitCount(trial.moves().squares());
            // One square after a slip, as in w19/b45, is chance.
            boolean chance = squares == 1 && trial.moves().build().get(0) == null;
            if (!chance && squares > (longest == null ? 0 : longest.count)) {
                longest = new Run(
                        start,
                        start,
                        cursor.index(),
                        cursor.index(),
                        squares,
                        trial.moveCount() >= Clues.RUN && squares > 1);
            }
        }
        return longest;
    }

    /** Null also if the link has a board, from which its moves may start. */
    private static @Nullable Run inLink(String line, int scheme) {
        int start = scheme;
        int end = scheme;
        while (start > 0 && Cursor.isLetter(line.charAt(start - 1))) {
            start--;
        }
        while (end < line.length() && !Text.isBlank(line.charAt(end))) {
            end++;
        }
        String link = line.substring(start, end);
        String moves = Stream.of(NO_PART_OF_A_MOVE.split(link, 256))
                .filter(piece -> 3 * Clues.squaresInARow(piece) > piece.length())
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        int first = line.indexOf(moves, start);
        return moves.length() < 4 || BOARD.matcher(link).find()
                ? null
                : new Run(start, first, first + moves.length(), end, moves.length() / 2, true);
    }

    public void addTo(Draft game, String line, int number, int offset) {
        MoveRun.take(new Cursor(line.substring(first, last), number), game);
        game.movesAt(offset + first, offset + last);
    }
}
