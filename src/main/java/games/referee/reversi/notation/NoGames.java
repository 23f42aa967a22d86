package games.referee.reversi.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import games.referee.text.Text;
import java.util.Map;
import java.util.Optional;

/** Says what a file is, when it is no file of games. */
final class NoGames {
    private static final String WANTED =
            "send transcripts (f5d6c3), PGN, GGF, SGF, a table, a score sheet, Othello Quest's JSON, WTHOR or a zip of these.";

    private static final Map<String, String> SIGNATURES = Map.of(
            "\u0089PNG", "an image",
            "\u00FF\u00D8\u00FF", "an image",
            "GIF8", "an image",
            "RIFF", "an image or a recording",
            "%PDF-", "a PDF",
            "\u00D0\u00CF\u0011\u00E0", "a spreadsheet or a document in its program's own format",
            "\u001F\u008B", "packed with gzip",
            "7z\u00BC\u00AF", "packed with 7-Zip",
            "Rar!\u001A", "packed with RAR");

    private NoGames() {}

    /** Why these bytes hold no game, if their start tells. */
    static Optional<String> byItsStart(byte[] file) {
        String start = new String(file, 0, Math.min(8, file.length), ISO_8859_1);
        return Wthor.listedIn(file)
                .map(listed -> "This is WTHOR's list of " + listed
                        + ", not of games. Send a .wtb file, or a zip of both to have the names.")
                .or(() -> SIGNATURES.entrySet().stream()
                        .filter(signature -> start.startsWith(signature.getKey()))
                        .findAny()
                        .map(signature -> "This file is " + signature.getValue() + ", not a file of games; " + WANTED));
    }

    /** Whether a text starts with control characters, among which a few moves would be chance. */
    static boolean isBinary(String text) {
        String start = text.substring(0, Math.min(text.length(), 512));
        long controls = start.chars()
                .filter(c -> c < ' ' && c != '\033' && !Text.isBlank((char) c))
                .count();
        return controls > 1
                && controls * 25 > start.length()
                && !Prose.holdsGame(start.substring(0, Math.min(8, start.length())));
    }

    static UnreadableException in(String text) {
        String start = Text.strip(text.substring(0, Math.min(text.length(), 4096)));
        if (start.isEmpty() && Text.strip(text).isEmpty()) {
            return new UnreadableException("The file is empty and has no recognisable game; " + WANTED);
        } else if (isBinary(text)) {
            return new UnreadableException(
                    "This is a binary file, such as an image, and no text with a game. Of binary files, audit and convert read WTHOR and zip.");
        } else if (Printout.holdsABoard(start)) {
            return new UnreadableException(
                    "These are boards, not games: the file has no moves. Send a board to turn, evaluate or reconstruct.");
        }
        return new UnreadableException(
                "The file starts with " + Text.quote(start) + " and has no recognisable game; " + WANTED);
    }
}
