package games.referee.api.core.problem;

import games.referee.api.core.field.Doc;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

/** The fields that {@code illegal-move} adds to a problem or to a fault. */
@RegisterForReflection
public record IllegalMove(
        @Doc("With illegal-move: the discs placed, from 1, this one included")
        int moveNumber,

        @Doc("With illegal-move: the square, or pass") String move,

        @Doc("With illegal-move: what could have been played")
        List<String> legalMoves) {}
