package games.referee.reversi.notation;

import games.referee.reversi.Game;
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
        return this == CSV ? Table.header() : "";
    }

    /** Why this format cannot hold a game, if it cannot. */
    public Optional<String> obstacle(Game game) {
        return Optional.ofNullable(this == TRANSCRIPT ? Transcript.obstacle(game) : null);
    }

    /** A game that the rules have checked, with the tags and the result of its entry. */
    public String write(Entry entry, Game game) {
        return switch (this) {
            case TRANSCRIPT -> Transcript.write(entry, game);
            case PGN -> Pgn.write(entry, game);
            case GGF -> Ggf.write(entry, game);
            case SGF -> Sgf.write(entry, game);
            case CSV -> Table.write(entry, game);
        };
    }
}
