package games.referee.reversi.notation;

import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file of games in any format, and sums up what it held. Each game is handed over in turn, so that a large
 * file is never in memory as games. A file without a recognisable game gets an {@link UnreadableException}.
 *
 * @param skippedLineCount the lines with text but no part of a game, such as titles and headers
 */
public record GameFile(Format format, int gameCount, int skippedLineCount) {
    private static final GameFile NOTHING = new GameFile(Format.TRANSCRIPT, 0, 0);

    /** Throws a {@link TooLargeException} as soon as a zip has unpacked to more than so many bytes. */
    public static GameFile read(byte[] file, int maxUnpacked, Consumer<Entry> games) {
        NoGames.byItsStart(file).ifPresent(reason -> {
            throw new UnreadableException(reason);
        });
        if (Zip.recognises(file)) {
            return Zip.read(file, maxUnpacked, games);
        }
        return Wthor.recognises(file) ? readWthor(file, null, Wthor.Lists.NONE, games) : read(Text.decode(file), games);
    }

    public static GameFile read(String text, Consumer<Entry> games) {
        GameFile read = readText(text, null, false, games);
        if (read.gameCount == 0) {
            throw NoGames.in(text);
        }
        return read;
    }

    /** Reads a text that holds one game, or only a board, or nothing, which is a game that has not begun. */
    public static Entry readOne(String text) {
        List<Entry> games = new ArrayList<>();
        Consumer<Entry> one = entry -> {
            if (!games.isEmpty()) {
                throw new UnreadableException(
                        games.get(0).isReadable()
                                ? "A second game starts in line " + entry.line()
                                        + "; this takes one game, and audit many."
                                : games.get(0).faults().get(0).detail());
            }
            games.add(entry);
        };
        readText(text, null, true, one);
        return games.isEmpty() ? withoutMoves(text) : games.get(0);
    }

    /** Reads moves that come one to a string. */
    public static Entry readOne(List<String> squares) {
        return Transcript.entryOf(squares);
    }

    /** A file in a zip, which may well hold no game. */
    static GameFile readMember(byte[] file, String name, Wthor.Lists lists, Consumer<Entry> games) {
        if (NoGames.byItsStart(file).isPresent() || Zip.recognises(file)) {
            return NOTHING;
        } else if (Wthor.recognises(file)) {
            // Other binary files can start as it does.
            return file[0] != 0 || name.toLowerCase(Locale.ROOT).endsWith(".wtb")
                    ? readWthor(file, name, lists, games)
                    : NOTHING;
        }
        return readText(Text.decode(file), name, false, games);
    }

    private static GameFile readWthor(byte[] file, @Nullable String member, Wthor.Lists lists, Consumer<Entry> games) {
        Sink sink = new Sink(Format.WTHOR, member, games);
        Wthor.read(file, lists, sink);
        return sink.summary();
    }

    private static GameFile readText(String text, @Nullable String member, boolean single, Consumer<Entry> games) {
        return Recognised.in(text, single)
                .map(recognised -> {
                    Sink sink = new Sink(recognised.format(), member, games);
                    recognised.reader().accept(text, sink);
                    return sink.summary();
                })
                .orElse(NOTHING);
    }

    private static Entry withoutMoves(String text) {
        Entry entry = new Entry(1);
        if (NoGames.isBinary(text)) {
            throw NoGames.in(text);
        } else if (Printout.holdsABoard(text) || Diagram.isInDigits(text)) {
            entry.startFrom(Diagram.read(text));
        } else {
            // Whatever it is, it is read as moves, so that the fault says what was found.
            MoveText.read(new Cursor(text), entry);
        }
        return entry;
    }
}
