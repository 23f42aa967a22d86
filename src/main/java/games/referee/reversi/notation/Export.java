package games.referee.reversi.notation;

import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.writing.BracketWriter;
import games.referee.reversi.writing.LineWriter;
import games.referee.reversi.writing.PgnWriter;
import java.util.Optional;

/** The formats that games can be written in. */
public enum Export {
    TRANSCRIPT("text/plain"),
    PGN("text/plain"),
    GGF("text/plain"),
    SGF("text/plain"),
    CSV("text/csv");

    private final String mediaType;

    Export(String mediaType) {
        this.mediaType = mediaType;
    }

    public String mediaType() {
        return mediaType;
    }

    /** What a file starts with. */
    public String header() {
        return this == CSV ? LineWriter.CSV_HEADER : "";
    }

    /** Why this format cannot hold a game, if it cannot. */
    public Optional<String> obstacle(Game game) {
        if (this == TRANSCRIPT && !game.start().equals(Position.START)) {
            return Optional.of("it has a start of its own, for which a transcript has no place");
        }
        return Optional.of("it has no moves, and would be an empty line")
                .filter(any -> this == TRANSCRIPT && game.end().equals(game.start()));
    }

    /** A game that the rules have checked, with the facts and the result of a record. */
    public String write(WrittenGame written, Game game) {
        return switch (this) {
            case TRANSCRIPT -> LineWriter.transcript(written, game);
            case PGN -> PgnWriter.write(written, game);
            case GGF -> BracketWriter.ggf(written, game);
            case SGF -> BracketWriter.sgf(written, game);
            case CSV -> LineWriter.csv(written, game);
        };
    }
}
