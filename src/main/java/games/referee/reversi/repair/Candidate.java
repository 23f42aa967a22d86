package games.referee.reversi.repair;

import games.referee.reversi.Game;
import java.util.List;

/** A legal game that agrees with the evidence, and the edits that lead to it from what is written. */
public record Candidate(Game game, List<Edit> edits) {

    double logChanceOfSlips() {
        return edits.stream().mapToDouble(edit -> Math.log(edit.chance())).sum();
    }
}
