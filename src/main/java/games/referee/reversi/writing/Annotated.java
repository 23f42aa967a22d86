package games.referee.reversi.writing;

import games.referee.reversi.Game;
import games.referee.reversi.engine.Review;
import games.referee.reversi.record.Terms;
import games.referee.reversi.record.WrittenGame;
import java.util.List;

/** The formats that have a place for a review beside the moves. */
public enum Annotated {
    PGN,
    GGF,
    SGF;

    public String write(WrittenGame source, Game game, Review review) {
        WrittenGame written = Terms.asTags(source);
        List<Note> notes = Note.of(review);
        return switch (this) {
            case PGN -> PgnWriter.write(written, game, notes);
            case GGF -> GgfWriter.write(written, game, notes);
            case SGF -> SgfWriter.write(written, game, notes);
        };
    }
}
