package games.referee.reversi.typed;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Result;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Syntax;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.typed.Token.Kind;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the moves in a line or a cell. It leans towards the game, since a damaged one has to be a fault. */
final class MoveLine {
    /** So many moves are a game, wherever they stand. */
    private static final int TELLING_MOVES = 4;

    /** More moves than a remark would quote. */
    private static final int LONGER_THAN_A_REMARK = 20;

    /** A line that names squares in more places than this is prose. */
    private static final int MOST_RUNS = 20;

    private static final Set<Kind> FILLERS = EnumSet.of(Kind.COMMA, Kind.CELL, Kind.DASH, Kind.ORDINAL, Kind.REMARK);

    private static final Pattern MANGLED = Pattern.compile("(?i)[a-h]|\\S[a-h][1-8]|[a-h][1-8]\\S+|[a-h]\\S[1-8]");

    private final Words words;

    /** The tokens of the first move and after the last. */
    private final int from;

    private final int to;

    /** The last label before the moves, and whether any words stand there. */
    private Role label = Role.OTHER;

    private boolean introduced;

    /** Whether each move has its colour before it. Elsewhere a lone b is a damaged move. */
    private final boolean colored;

    private final Draft game;

    private MoveLine(Words words, Cursor cursor, MatchResult moves, @Nullable Syntax stated) {
        this.words = words;
        this.from = moves.start();
        this.to = endsInASlip(words, moves.end())
                ? words.size()
                : moves.end() + (isMangledAt(words, moves.end()) ? 1 : 0);
        for (int index = 0; index < from; index++) {
            label = words.is(index, Kind.LABEL) ? words.tokens().get(index).role() : label;
            introduced |= Character.isLetter(words.firstCharOf(index)) && !words.is(index, Kind.COLOR);
        }
        this.colored = words.is(words.neighbourOf(from, -1), Kind.COLOR)
                && !words.is(from, Kind.RUN)
                && (words.indexOf(Kind.COLOR, from, to) >= 0 || (!introduced && to == from + 1));
        boolean row = stated == null && from > 1 && !colored && ",;|\t".indexOf(words.firstCharOf(from - 1)) >= 0;
        this.game = new Draft(row || stated == Syntax.TABLE ? Syntax.TABLE : Syntax.TRANSCRIPT, cursor.line());
        readMoves(cursor);
    }

    /** Nearly every line is moves and perhaps a score, and is read without tokens. Null for any other. */
    static Line.@Nullable Moves plain(String text, int line, @Nullable Syntax stated) {
        if (text.length() < 2
                || !Cursor.isSquare(text.charAt(0), text.charAt(1))
                || Cursor.isLetter(text.charAt(text.length() - 1))) {
            return null;
        }
        Cursor cursor = new Cursor(text, line);
        Draft game = new Draft(stated == Syntax.TABLE ? stated : Syntax.TRANSCRIPT, line);
        Line.Kind kind = cursor.seesSquare(2) ? Line.Kind.RUN : Line.Kind.WORDS;
        for (Move move = cursor.takeMove(); move != null; move = cursor.takeMove()) {
            game.add(move, line);
            cursor.takeSquares(game);
            while (cursor.peek() == ' ' || cursor.peek() == ',' || cursor.peek() == '\t') {
                cursor.next();
            }
        }
        Result result = cursor.atEnd() || game.moveCount() < 2 || Scores.isTime(text.substring(cursor.index()))
                ? null
                : ResultText.takeScore(cursor);
        if (result != null) {
            game.end().add(result);
        }
        return cursor.atEnd() ? new Line.Moves(kind, game) : null;
    }

    static boolean holdsMoves(String text) {
        Line.Moves moves = read(text, 1, null);
        return moves != null && moves.kind() != Line.Kind.DOUBTFUL;
    }

    static Line.@Nullable Moves read(String text, int line, @Nullable Syntax stated) {
        Line.Moves plain = plain(text, line, stated);
        return plain != null || text.length() < 2 ? plain : in(Words.of(text, true), line, stated, false);
    }

    /**
     * Null if the words have no moves.
     *
     * @param expected whether what stands around the line shows that even a single move is one
     */
    static Line.@Nullable Moves in(Words words, int line, @Nullable Syntax stated, boolean expected) {
        if (!words.has(Kind::isMove)) {
            return null;
        }
        Matcher runs = Grammar.MOVES.matcher(words.shape());
        Cursor cursor = new Cursor(words.text(), line);
        MoveLine doubtful = null;
        for (int tried = 0; tried < MOST_RUNS && runs.find(); tried++) {
            MoveLine found = new MoveLine(words, cursor, runs, stated);
            if (found.isAGame(expected)) {
                found.refuseSecondGame(cursor, runs);
                return found.toLine(words.is(found.from, Kind.RUN) ? Line.Kind.RUN : Line.Kind.WORDS);
            }
            doubtful = found.introduced ? doubtful : found;
        }
        return doubtful == null ? null : doubtful.toLine(Line.Kind.DOUBTFUL);
    }

    /** Whether all that follows the moves is too short to be a remark, or is a word after a single move. */
    private static boolean endsInASlip(Words words, int end) {
        int last = words.neighbourOf(end - 1, 1);
        if (last != words.size() - 1) {
            return false;
        }
        String rest = words.textOf(last);
        return switch (words.kindOf(last)) {
            case COUNT -> words.countAt(last) > 1 && !rest.startsWith("(");
            case NUMBER -> rest.length() <= 4 && rest.indexOf(':') < 0;
            case WORD, COLOR ->
                Cursor.isLetter(rest.charAt(0))
                        && last == end
                        && (rest.length() <= 2 || (last == 1 && words.is(0, Kind.SQUARE)));
            default -> false;
        };
    }

    /** Whether the last word before the result is a square with a sign too many or too few, such as {@code Gh6} or {@code G}. */
    private static boolean isMangledAt(Words words, int index) {
        boolean last = index + 1 == words.size() || words.is(index + 1, Kind.SCORE);
        return last
                && words.is(index - 1, Kind.SQUARE)
                && (words.kindOf(index).isWord() || words.is(index, Kind.NUMBER))
                && !words.is(index, Kind.COLOR)
                && MANGLED.matcher(words.textOf(index)).matches();
    }

    private void readMoves(Cursor cursor) {
        // A number without a point counts the moves only if the line starts with one.
        boolean numbered = words.indexOf(Kind.COUNT, 0, from) >= 0;
        Color color = null;

        for (int index = start(); index < to; index++) {
            Token token = words.tokens().get(index);
            cursor.moveTo(token.start());
            if (token.kind() == Kind.RUN) {
                MoveRun.read(cursor, token.end(), game);
            } else if (token.kind() == Kind.SQUARE || token.kind() == Kind.PASS) {
                Move move = requireNonNull(cursor.takeMove());
                game.add(color == null ? move : move.by(color), game.line());
                color = null;
            } else if (token.kind() == Kind.COLOR && colored) {
                color = Scores.colorOf(words.textOf(index));
            } else if (!FILLERS.contains(token.kind()) && !(token.kind() == Kind.COUNT && numbered && index < to - 1)) {
                game.addUnreadable(cursor.spot());
            }
        }
    }

    private int start() {
        return colored ? words.neighbourOf(from, -1) : from;
    }

    /** After words it takes a label that says so, an opening move, or many moves. */
    private boolean isAGame(boolean expected) {
        int squares = Long.bitCount(game.squares());
        boolean last = words.neighbourOf(to - 1, 1) >= words.size();
        boolean run = words.is(from, Kind.RUN);
        if (label == Role.REMARK || (label == Role.MOVES && squares > 0)) {
            return label == Role.MOVES || squares >= LONGER_THAN_A_REMARK;
        } else if (squares >= TELLING_MOVES
                || (run && game.moveCount() >= TELLING_MOVES)
                || (expected && last && squares > 0)) {
            return true;
        } else if (!introduced) {
            return squares > 1
                    || (squares == 1
                            && (last
                                    || words.opensAGame(from)
                                    || !Labels.beside(words, start(), to, game.line())
                                            .isEmpty()));
        }
        int fewest = last && words.is(from - 1, Kind.HEADING) ? 1 : last || run ? 2 : 3;
        return words.opensAGame(from) && game.moveCount() >= fewest;
    }

    private void refuseSecondGame(Cursor cursor, Matcher runs) {
        for (int tried = 0; tried < MOST_RUNS && game.isReadable() && runs.find(); tried++) {
            MoveLine more = new MoveLine(words, cursor, runs, null);
            boolean afterTheResult = words.is(more.from - 1, Kind.SCORE) && more.game.squares() != 0;
            if (afterTheResult || (more.game.moveCount() > 1 && more.isAGame(false))) {
                Cursor.Spot spot = new Cursor.Spot(
                        words.text(), words.tokens().get(more.from).start(), game.line());
                game.fail(
                        Flaw.Kind.RUN_TOGETHER,
                        game.line(),
                        () -> spot + " after the end of a game; each needs a line of its own.");
            }
        }
    }

    private Line.Moves toLine(Line.Kind kind) {
        List<Label> labels = Labels.beside(words, start(), to, game.line());
        if (words.indexOf(Kind.SCORE, to, words.size()) >= 0 || words.indexOf(Kind.WINS, to, words.size()) >= 0) {
            game.end();
        }
        boolean mayBeQuoted =
                introduced && label != Role.MOVES && labels.isEmpty() && game.moveCount() < LONGER_THAN_A_REMARK;
        Line.Prose prose =
                kind == Line.Kind.DOUBTFUL || mayBeQuoted ? new Line.Prose(game.line(), words.text(), 0) : null;
        return new Line.Moves(kind, game, labels, "", prose, introduced && !labels.isEmpty());
    }
}
