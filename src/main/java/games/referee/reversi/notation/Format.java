package games.referee.reversi.notation;

import games.referee.reversi.GameRecord;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The record formats, told apart by content. */
public enum Format {
    TRANSCRIPT,
    PGN,
    GGF,
    WTHOR;

    /**
     * Hands over each game of a file in turn, so that a large file is never in memory as games.
     *
     * @throws UnreadableException if the file has no recognisable game
     */
    public static Format readAll(byte[] file, Consumer<Entry> games) {
        if (Wthor.recognises(file)) {
            Wthor.read(file, games);
            return WTHOR;
        }
        return readAll(Text.decode(file), games);
    }

    public static Format readAll(String text, Consumer<Entry> games) {
        Format format = of(text).orElseThrow(
                        () -> new UnreadableException(
                                (Text.strip(text).isEmpty()
                                                ? "The file is empty"
                                                : "The file starts with " + Text.quote(Text.strip(text)))
                                        + " and has no recognisable game; send transcripts (f5d6c3, one game a line), PGN, GGF or WTHOR."));
        switch (format) {
            case PGN -> Pgn.read(text, games);
            case GGF -> Ggf.read(text, games);
            default -> Transcript.read(text, games);
        }
        return format;
    }

    /** Reads a text that holds exactly one game. */
    public static GameRecord readOne(String text) {
        if (of(text).orElse(TRANSCRIPT) == TRANSCRIPT) {
            return Transcript.readGame(text);
        }
        List<GameRecord> games = new ArrayList<>();
        readAll(text, entry -> {
            GameRecord game = entry.toRecord();
            if (!games.isEmpty()) {
                throw new UnreadableException(
                        "A second game starts in line " + entry.line() + "; replay takes one game, and audit many.");
            }
            games.add(game);
        });
        return games.stream()
                .findFirst()
                .orElseThrow(() -> new UnreadableException("The text holds only comments, and no game."));
    }

    /** The first line that opens a game decides, so that a spoiled one before it hides nothing. */
    private static Optional<Format> of(String text) {
        Cursor cursor = new Cursor(text);
        for (cursor.skipBlanks(); !cursor.atEnd(); cursor.skipBlanks()) {
            if (cursor.sees(Ggf.OPENING)) {
                return Optional.of(GGF);
            } else if (cursor.sees(Pgn.OPENING)) {
                return Optional.of(PGN);
            } else if (cursor.sees(Transcript.OPENING)) {
                return Optional.of(TRANSCRIPT);
            }
            cursor.skipRestOfLine();
        }
        return Optional.empty();
    }
}
