package games.referee.reversi.record;

import java.util.List;

/**
 * Where a game's moves and results stand in a text or a table. A binary file has no places.
 *
 * @param endOfTags the index after its last tag of PGN, or 0 if it has none
 */
public record Places(List<Place> moves, List<OfResult> results, int endOfTags) {

    /** How much of a result one place states. */
    public enum Part {
        WHOLE,
        BLACK_DISCS,
        WHITE_DISCS,
        WINNER,
        MARGIN,
        REASON
    }

    public record OfResult(Part part, Place place) {}
}
