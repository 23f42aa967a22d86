package games.referee.reversi.notation;

import games.referee.reversi.Move;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.format.Wthor;
import games.referee.reversi.format.Zip;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * Reads a file of games in any format, and sums up what it held. Each game is handed over in turn, so that a large
 * file is never in memory as games. A file without a recognisable game gets an {@link UnreadableException}.
 *
 * @param format that of the first game, unless the file is a zip or a workbook
 * @param skippedLineCount the lines with text but no part of a game, such as titles
 * @param otherColumns the headers of the columns that are kept without being understood
 */
public record GameFile(Format format, int gameCount, int skippedLineCount, List<String> otherColumns) {

    /** Throws a {@link TooLargeException} as soon as a zip or a workbook has unpacked to more than so many bytes. */
    public static GameFile read(
            byte[] file, int maxUnpacked, Hints hints, Consumer<Entry> games, Consumer<SkippedLine> skipped) {
        Reading reading = new Reading(hints, games, skipped);
        return hints.from() == Format.ZIP || hints.from() == Format.XLSX || Zip.recognises(file)
                ? new Archive(reading, maxUnpacked).read(file)
                : reading.read(file, Wthor.Lists.NONE).summary(null);
    }

    public static GameFile read(String text, Hints hints, Consumer<Entry> games, Consumer<SkippedLine> skipped) {
        return new Reading(hints, games, skipped).read(text).summary(null);
    }

    /** Reads a text that holds one game, or only a board, or nothing, which is a game that has not begun. */
    public static Entry readOne(String text) {
        return readOne(text, Hints.NONE);
    }

    /** Games without moves are passed over, if another has some. */
    public static Entry readOne(String text, Hints hints) {
        List<Entry> played = new ArrayList<>();
        List<Entry> others = new ArrayList<>();
        boolean board = Diagrams.isBoard(text);
        Consumer<Entry> sort = entry -> {
            // The counts and the clocks around a board are no game.
            boolean bare = entry.game().moves().size() == 0 && entry.game().start() == null;
            if (bare && entry.source().format() == Format.TRANSCRIPT && board) {
                return;
            } else if (entry.game().isWithoutMoves()) {
                others.addAll(others.size() < 2 ? List.of(entry) : List.of());
            } else if (played.add(entry) && played.size() > 1) {
                throw several(played);
            }
        };
        Reading reading = new Reading(hints, sort, line -> {}).read(text);
        if (hints.from() != null || reading.hasGames() || (reading.hasATable() && !board) || NoGames.isBinary(text)) {
            reading.summary(null);
        }
        if (played.isEmpty() && others.size() > 1) {
            throw several(others);
        }
        return !played.isEmpty() ? played.get(0) : !others.isEmpty() ? others.get(0) : withoutMoves(text);
    }

    private static UnreadableException several(List<Entry> games) {
        return new UnreadableException(games.stream()
                .flatMap(entry -> entry.game().flaws().stream())
                .map(Flaw::detail)
                .findFirst()
                .orElse("A second game starts in line " + games.get(1).line()
                        + "; this takes one game, and audit many."));
    }

    /** Reads moves that come one to a string. */
    public static Entry readOne(List<String> squares) {
        Draft game = new Draft(Format.TRANSCRIPT, 0);
        for (int index = 0; index < squares.size(); index++) {
            String item = squares.get(index);
            int number = index + 1;
            Move move = Cursor.moveIn(item);
            if (move == null) {
                game.addUnreadable(0, () -> "Item " + number + " is " + Text.quote(item) + "; " + Cursor.MOVE + ".");
            } else {
                game.add(move, 0);
            }
        }
        return alone(game);
    }

    private static Entry withoutMoves(String text) {
        Draft game = new Draft(Format.TRANSCRIPT, 1);
        if (Diagrams.isBoard(text)) {
            game.startFrom(Diagrams.read(text));
        } else if (!Text.strip(text).isEmpty()) {
            // It may be passes; anything else is found where a move should be.
            String written = Text.strip(text);
            Move pass = Cursor.moveIn(written);
            if (pass == null) {
                game.addUnreadable(new Cursor.Spot(written, 0, 1));
            } else {
                game.add(pass, 1);
            }
        }
        return alone(game);
    }

    private static Entry alone(Draft game) {
        return new Entry(new Entry.Source(Format.TRANSCRIPT, null, 1, ""), game.toGame());
    }
}
