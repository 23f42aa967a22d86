package games.referee.reversi.writing;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Game;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;

/** A game on one line. */
public final class LineWriter {
    private LineWriter() {}

    /** What a mend has replaced is a note under it. */
    public static String transcript(WrittenGame written, Game game) {
        return Moves.transcript(written, game)
                + Ending.of(written, game).asText().map(score -> " " + score).orElse("") + "\n"
                + written.otherTags().stream()
                        .filter(tag -> tag.name().equals(Tags.AS_WRITTEN))
                        .map(tag -> noteOn(tag.value()) + "\n")
                        .collect(joining());
    }

    static String noteOn(String asWritten) {
        return "Note: as written, " + Text.onOneLine(Text.unwrapped(asWritten));
    }
}
