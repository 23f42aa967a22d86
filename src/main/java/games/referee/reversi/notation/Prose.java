package games.referee.reversi.notation;

import games.referee.text.Text;
import java.util.List;

/**
 * Tells a line with a game from the text around it. It leans towards the game, since a damaged one has to be a fault
 * and not a skipped line.
 */
final class Prose {
    private static final List<String> OPENINGS = List.of("f5", "e6", "d3", "c4");

    /** So many letters, each with a digit, are no accident. */
    private static final int TELLING_RUN = 4;

    /** A square has its successor within so many characters, even with a damaged move between them. */
    private static final int NEAR = 6;

    private Prose() {}

    static boolean holdsGame(String line) {
        Cursor cursor = new Cursor(line);
        cursor.skipBlanks();
        boolean comment =
                cursor.peek() == '%' || cursor.sees("//") || (cursor.peek() == '#' && !Cursor.isDigit(cursor.peek(1)));
        if (comment || !hasDigit(line)) {
            return false;
        }
        int bare = bareStart(cursor);
        if (bare >= 0) {
            cursor.moveTo(bare);
            if (opensGame(cursor)
                    || MoveText.takeColor(cursor) != null
                    || (takePasses(cursor) && cursor.seesSquare(0))) {
                return true;
            }
        }
        cursor.moveTo(0);
        return isMostlyMoves(cursor, startsWithABoard(line)) || isLabelledAsMoves(line);
    }

    private static boolean startsWithABoard(String line) {
        return (line.length() > 64 && Printout.cellsIn(line) >= 64) || Fen.starts(line);
    }

    private static boolean isLabelledAsMoves(String line) {
        int colon = line.indexOf(':');
        return colon > 0
                && colon <= Labels.LONGEST
                && Labels.roleOf(line.substring(0, colon)) == Labels.Role.MOVES
                && namesASquare(line);
    }

    private static boolean takePasses(Cursor cursor) {
        int start = cursor.index();
        while (!cursor.seesSquare(0) && cursor.takeMove() != null) {
            MoveText.skipSeparators(cursor);
        }
        return cursor.index() > start;
    }

    /** Whether some word of a text is a square, and so may be a move that must not be passed over. */
    static boolean namesASquare(String text) {
        for (Cursor cursor = new Cursor(text); !cursor.atEnd(); cursor.next()) {
            if (cursor.seesSquare(0) && !isInWord(cursor.peek(-1))) {
                return true;
            }
        }
        return false;
    }

    /** Whether a line is as short as one move and could be a damaged one, or is a pass. */
    static boolean isMoveSized(String line) {
        if (line.length() > 24) {
            return false;
        }
        Cursor cursor = new Cursor(line);
        MoveText.skipSeparators(cursor);
        MoveText.takeColor(cursor);
        String rest = Text.strip(cursor.takeLine());
        return Cursor.moveIn(rest) != null
                || (!rest.isEmpty()
                        && rest.length() <= 2
                        && rest.chars().allMatch(c -> c == '?' || Character.isLetterOrDigit(c)));
    }

    /** Where the moves of a line start, after any text in front of them. */
    static int startOfMoves(Cursor cursor, boolean link) {
        int bare = bareStart(cursor);
        if (bare >= 0) {
            return bare;
        }
        int start = link ? longestRun(cursor) : firstLikelySquare(cursor);
        cursor.moveTo(start);
        if (opensGame(cursor) && !isInWord(cursor.peek(-1))) {
            return start;
        }
        // No game opens here, so its first move is damaged, and stands just before.
        int shortWord = cursor.peek(-1) == ' '
                        && isInWord(cursor.peek(-2))
                        && isInWord(cursor.peek(-3))
                        && !isInWord(cursor.peek(-4))
                ? 3
                : 0;
        cursor.moveTo(start - shortWord);
        while (isInWord(cursor.peek(-1))) {
            cursor.moveTo(cursor.index() - 1);
        }
        return cursor.index();
    }

    /** The index of a first move, or of its colour, that has at most a number in front of it; or -1. */
    private static int bareStart(Cursor cursor) {
        cursor.moveTo(0);
        MoveText.skipSeparators(cursor);
        int start = cursor.index();
        if (cursor.takeNumber(9) >= 0) {
            boolean counts = cursor.take('.') || cursor.take(')') || cursor.take(':') || Text.isBlank(cursor.peek());
            cursor.skipBlanksInLine();
            start = counts ? cursor.index() : start;
        }
        cursor.moveTo(start);
        MoveText.takeColor(cursor);
        boolean label = cursor.seesSquare(0) && cursor.peek(2) == ':' && cursor.seesSquare(4);
        boolean cells =
                cursor.peek() == '-' && !cursor.seesSquare(2) && !cursor.seesSquare(3) && cursor.peek(2) != '\n';
        return !label && !cells && (cursor.sees("??") || cursor.takeMove() != null) ? start : -1;
    }

    /** After a board, whose discs are letters too, one square is enough. */
    private static boolean isMostlyMoves(Cursor cursor, boolean afterABoard) {
        int squares = 0;
        int letters = 0;
        int run = 0;
        boolean afterColon = false;
        while (!cursor.atEnd()) {
            if (Cursor.isLetter(cursor.peek()) && Cursor.isDigit(cursor.peek(1)) && !isScored(cursor)) {
                // A run from an opening move is believed sooner, and after a label at once.
                run += run == 0 && opensGame(cursor) && !isInWord(cursor.peek(-1)) ? (afterColon ? TELLING_RUN : 2) : 1;
                if (run >= TELLING_RUN) {
                    return true;
                }
                squares += cursor.seesSquare(0) ? 1 : 0;
                letters++;
                cursor.moveTo(cursor.index() + 2);
            } else {
                char c = cursor.next();
                letters += Character.isLetter(c) ? 1 : 0;
                run = Character.isLetterOrDigit(c) || c == '/' ? 0 : run;
                afterColon = c == ':' || c == '=' || (afterColon && Text.isBlank(c));
            }
        }
        return squares > 0 && (afterABoard || 2 * squares >= letters);
    }

    /** As in a board's list of moves and their values, {@code A2:+38;}. */
    private static boolean isScored(Cursor cursor) {
        return cursor.peek(2) == ':' && (cursor.peek(3) == '+' || cursor.peek(3) == '-');
    }

    private static int firstLikelySquare(Cursor cursor) {
        int lone = -1;
        for (cursor.moveTo(0); !cursor.atEnd(); cursor.next()) {
            if (cursor.seesSquare(0) && cursor.peek(2) != ':') {
                for (int ahead = 2; ahead <= NEAR; ahead++) {
                    if (cursor.seesSquare(ahead)) {
                        return cursor.index();
                    }
                }
                lone = cursor.index();
            }
        }
        return Math.max(0, lone);
    }

    /** An address may hold an identifier that reads as a few moves. */
    private static int longestRun(Cursor cursor) {
        int best = 0;
        int bestLength = 0;
        for (cursor.moveTo(0); !cursor.atEnd(); ) {
            int length = 0;
            while (cursor.seesSquare(length)) {
                length += 2;
            }
            best = length > bestLength ? cursor.index() : best;
            bestLength = Math.max(bestLength, length);
            cursor.moveTo(cursor.index() + Math.max(1, length));
        }
        return best;
    }

    private static boolean opensGame(Cursor cursor) {
        for (String opening : OPENINGS) {
            if (cursor.sees(opening)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasDigit(String line) {
        for (int at = 0; at < line.length(); at++) {
            if (Character.isDigit(line.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isInWord(char c) {
        return Cursor.isLetter(c) || Cursor.isDigit(c) || c == '?';
    }
}
