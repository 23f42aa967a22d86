package games.referee.reversi.notation;

import games.referee.reversi.Move;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.format.Wthor;
import games.referee.reversi.format.Zip;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.Syntax;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file of games in any format, and sums up what it held. Each game is handed over in turn, so that a large
 * file is never in memory as games. A file without a recognisable game gets an {@link UnreadableException}.
 *
 * <p>Where a method takes {@code from}, that names the format, and null has it told from the content.
 *
 * @param format that of the first game, unless the file is a zip
 * @param skippedLineCount the lines with text but no part of a game, such as titles and headers
 */
public record GameFile(Format format, int gameCount, int skippedLineCount) {

    public static GameFile read(byte[] file, int maxUnpacked, Consumer<Entry> games) {
        return read(file, maxUnpacked, null, games, line -> {});
    }

    public static GameFile read(String text, Consumer<Entry> games) {
        return read(text, null, games, line -> {});
    }

    /** Throws a {@link TooLargeException} as soon as a zip has unpacked to more than so many bytes. */
    public static GameFile read(
            byte[] file, int maxUnpacked, @Nullable Format from, Consumer<Entry> games, Consumer<SkippedLine> skipped) {
        return UnreadableException.around(() -> from == Format.ZIP || Zip.recognises(file)
                ? Archive.read(file, maxUnpacked, from == Format.ZIP ? null : from, games, skipped)
                : new Reading(null, from, games, skipped)
                        .read(file, Wthor.Lists.NONE)
                        .orRefuse());
    }

    public static GameFile read(
            String text, @Nullable Format from, Consumer<Entry> games, Consumer<SkippedLine> skipped) {
        return UnreadableException.around(
                () -> new Reading(null, from, games, skipped).read(text, false).orRefuse());
    }

    /** Reads a text that holds one game, or only a board, or nothing, which is a game that has not begun. */
    public static Entry readOne(String text) {
        return readOne(text, null);
    }

    public static Entry readOne(String text, @Nullable Format from) {
        List<Entry> games = new ArrayList<>();
        Consumer<Entry> one = entry -> {
            if (!games.isEmpty()) {
                WrittenGame first = games.get(0).game();
                throw new UnreadableException(
                        first.isReadable()
                                ? "A second game starts in line " + entry.line()
                                        + "; this takes one game, and audit many."
                                : first.flaws().get(0).detail());
            }
            games.add(entry);
        };
        return UnreadableException.around(() -> {
            Reading reading = new Reading(null, from, one, line -> {}).read(text, true);
            if (from != null || NoGames.isBinary(text)) {
                reading.orRefuse();
            }
            return games.isEmpty() ? withoutMoves(text) : games.get(0);
        });
    }

    /** Reads moves that come one to a string. */
    public static Entry readOne(List<String> squares) {
        Draft game = new Draft(Syntax.TRANSCRIPT, 0);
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
        Draft game = new Draft(Syntax.TRANSCRIPT, 1);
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
        return new Entry(new Entry.Source(Format.TRANSCRIPT, null, 1), game.toGame());
    }
}
