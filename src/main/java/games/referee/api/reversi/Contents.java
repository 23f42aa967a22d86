package games.referee.api.reversi;

import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.format.Wthor;
import games.referee.reversi.format.Zip;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.notation.TooLargeException;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Format;
import java.util.ArrayList;
import java.util.List;

/** What a raw body holds at the command line: one request, a board on each line, or games. */
enum Contents {
    ONE,
    BOARDS,
    GAMES;

    /** So many lines show whether a file has a board on each. */
    private static final int TELLING_LINES = 100;

    /** What an operation takes as one request. */
    enum Input {
        GAME,
        BOARD
    }

    static Contents of(Input input, byte[] body, Hints hints) {
        if (Wthor.recognises(body) || Zip.recognises(body)) {
            return GAMES;
        }
        String text;
        try {
            text = hints.decode(body);
        } catch (UnreadableException refusedInItsTurn) {
            return ONE;
        }
        List<Entry> first = firstGames(text, hints);
        if (hints.from() == null && first.stream().noneMatch(Contents::hasAMove) && hasABoardOnEachLine(text)) {
            return BOARDS;
        }
        return first.isEmpty() || (input == Input.GAME ? isOneGame(text, first) : isOneBoard(text, hints, first))
                ? ONE
                : GAMES;
    }

    /** In a file of boards, as OBF has them. */
    static boolean isComment(String line) {
        return line.startsWith("%") || line.startsWith("#") || line.startsWith(";") || line.startsWith("//");
    }

    /** Two at most, and none if the file is refused. */
    private static List<Entry> firstGames(String text, Hints hints) {
        List<Entry> games = new ArrayList<>();
        try {
            GameFile.read(
                    text,
                    hints,
                    entry -> {
                        games.add(entry);
                        if (games.size() == 2) {
                            throw new SeenEnough();
                        }
                    },
                    line -> {});
        } catch (SeenEnough | UnreadableException | TooLargeException stopped) {
            // Whoever reads it for an answer gives the cause.
        }
        return games;
    }

    private static boolean hasAMove(Entry entry) {
        return entry.game().play().played() > 0;
    }

    private static boolean hasABoardOnEachLine(String text) {
        List<String> boards = text.lines()
                .limit(TELLING_LINES)
                .map(line -> PuzzleInput.splitOffRival(line).rest())
                .filter(Diagrams::isBoard)
                .toList();
        return boards.size() > 1 && boards.stream().anyMatch(Contents::readsAsABoard);
    }

    /** A board on its own is a game that has not begun. */
    private static boolean isOneGame(String text, List<Entry> first) {
        return first.size() == 1 || (first.stream().noneMatch(Contents::hasAMove) && Diagrams.isBoard(text));
    }

    /** The squares that an engine prints around a board are no game, and a board with a slip in it is none either. */
    private static boolean isOneBoard(String text, Hints hints, List<Entry> first) {
        boolean typed = hints.from() == null
                && first.stream().allMatch(entry -> entry.source().format() == Format.TRANSCRIPT);
        return first.stream().noneMatch(Contents::hasAMove)
                ? hints.from() == null && (first.size() == 1 || Diagrams.isBoard(text))
                : typed && readsAsABoard(PuzzleInput.splitOffRival(text).rest());
    }

    private static boolean readsAsABoard(String text) {
        try {
            Diagrams.read(text);
            return true;
        } catch (UnreadableException no) {
            return false;
        }
    }

    private static final class SeenEnough extends RuntimeException {
        SeenEnough() {
            super(null, null, false, false);
        }
    }
}
