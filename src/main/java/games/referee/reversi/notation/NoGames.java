package games.referee.reversi.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.format.TextFormat;
import games.referee.reversi.format.Wthor;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Format;
import games.referee.text.Encoding;
import games.referee.text.Text;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says what a file is, when it is no file of games. */
public final class NoGames {
    public static final String WANTED =
            "send transcripts (f5d6c3), results (Ann 33-31 Bo), a table as CSV or .xlsx, PGN, GGF, SGF,"
                    + " a score sheet, a rating file, the JSON of FlipTheDisc or Othello Quest, WTHOR or a zip of these.";

    static final String BINARY =
            "This is a binary file, such as an image, and no text with a game. Of binary files, audit and convert read WTHOR, .xlsx and zip.";

    private static final Map<String, String> SIGNATURES = Map.ofEntries(
            Map.entry("\u0089PNG", "an image"),
            Map.entry("\u00FF\u00D8\u00FF", "an image"),
            Map.entry("GIF8", "an image"),
            Map.entry("RIFF", "an image or a recording"),
            Map.entry("%PDF-", "a PDF"),
            Map.entry("\u00D0\u00CF\u0011\u00E0", "a spreadsheet or a document in its program's own format"),
            Map.entry("PK\u0003\u0004", "a zip"),
            Map.entry("\u001F\u008B", "packed with gzip"),
            Map.entry("BZh", "packed with bzip2"),
            Map.entry("\u00FD7zXZ", "packed with xz"),
            Map.entry("7z\u00BC\u00AF", "packed with 7-Zip"),
            Map.entry("Rar!\u001A", "packed with RAR"));

    private static final Pattern REQUEST = Pattern.compile("[{,]\\s*+\"(?:moves|board|input|text|base64)\"\\s*+:");
    private static final int START_LENGTH = 4096;

    private NoGames() {}

    /** Refuses bytes whose start shows that they hold no game. */
    static void refuseByItsStart(byte[] file) {
        Wthor.listedIn(file)
                .map(listed -> "This is WTHOR's list of " + listed
                        + ", not of games. Send a .wtb file, or a zip of both to have the names.")
                .or(() -> signatureOf(file).map(kind -> "This file is " + kind + ", not a file of games; " + WANTED))
                .ifPresent(reason -> {
                    throw new UnreadableException(reason);
                });
    }

    /** What a file is, if it is no text. */
    static Optional<String> kindOf(byte[] file) {
        return signatureOf(file)
                .or(() -> Optional.of("binary")
                        .filter(any -> Wthor.recognises(file) || isBinary(Encoding.glimpse(file, START_LENGTH))));
    }

    /** Each line of another site's JSON would be a fault of its own. */
    static String unlessJson(String text, @Nullable Format from) {
        int start = Text.skipBlanks(text, 0);
        if (from != Format.QUEST
                && TextFormat.JSON_OBJECT
                        .matcher(text)
                        .region(start, text.length())
                        .lookingAt()
                && !text.contains("\"position\"")) {
            throw new UnreadableException(
                    "This is JSON, but not Othello Quest's, which has position.moves, nor FlipTheDisc's, which has players_list; "
                            + WANTED);
        }
        return unlessARequest(text);
    }

    /** A request that does not start its body arrives here as text, and would lose every field but its moves. */
    public static String unlessARequest(String text) {
        String start = text.substring(0, Math.min(text.length(), START_LENGTH));
        if (start.indexOf('{') >= 0 && REQUEST.matcher(start).find() && !text.contains("\"position\"")) {
            throw new UnreadableException(
                    "This looks like a request in JSON, but is read as a game or a board. A request has to"
                            + " start with its brace, with no comment or Markdown fence before it.");
        }
        return text;
    }

    private static Optional<String> signatureOf(byte[] file) {
        String start = new String(file, 0, Math.min(8, file.length), ISO_8859_1);
        return SIGNATURES.entrySet().stream()
                .filter(signature -> start.startsWith(signature.getKey()))
                .map(Map.Entry::getValue)
                .findAny();
    }

    /** Whether a text starts with control characters, among which a few moves would be chance. */
    static boolean isBinary(String text) {
        String start = text.substring(0, Math.min(text.length(), 512));
        long controls = start.chars()
                .filter(c -> c < ' ' && c != '\033' && !Text.isBlank((char) c))
                .count();
        return controls > 1 && controls * 25 > start.length() && !new Cursor(start).seesSquare(0);
    }

    static UnreadableException inside(Format container) {
        return new UnreadableException(
                container == Format.ZIP
                        ? "The zip holds no file of games. A zip inside it is not opened."
                        : "No sheet of the workbook has a game. Give each table a header, such as black, white, result, moves.");
    }

    static UnreadableException in(String text) {
        String start = Text.strip(text.substring(0, Math.min(text.length(), START_LENGTH)));
        if (start.isEmpty() && Text.strip(text).isEmpty()) {
            return new UnreadableException("The file is empty and has no recognisable game; " + WANTED);
        } else if (isBinary(text)) {
            return new UnreadableException(BINARY);
        } else if (Diagrams.isBoard(start)) {
            return new UnreadableException(
                    "These are boards, not games: the file has no moves. Send a board to turn, evaluate or reconstruct.");
        }
        return new UnreadableException(
                "The file starts with " + Text.quote(start) + " and has no recognisable game; " + WANTED);
    }
}
