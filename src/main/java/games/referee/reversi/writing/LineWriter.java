package games.referee.reversi.writing;

import games.referee.reversi.Game;
import games.referee.reversi.record.WrittenGame;

/** A game on one line. */
public final class LineWriter {
    private LineWriter() {}

    public static String transcript(WrittenGame written, Game game) {
        return Moves.transcript(written, game)
                + Ending.of(written, game).asText().map(score -> " " + score).orElse("") + "\n";
    }

    /** The line of typed text that keeps what a mend has replaced, without its end. */
    public static String noteOn(String asWritten) {
        return "Note: as written, " + asWritten;
    }
}
