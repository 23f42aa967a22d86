package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.diagram.Diagrams;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection
public record Start(
        @Doc("Eight rows of ., b and w") List<String> board,

        @Doc("Who places the first disc; null if nobody can") @Nullable
        Color toMove) {

    static Start of(Position position) {
        return new Start(Diagrams.rows(position.board()), position.toMove().orElse(null));
    }
}
