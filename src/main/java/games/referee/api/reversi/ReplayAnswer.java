package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Inline;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Square;
import games.referee.reversi.Turn;
import games.referee.reversi.notation.Diagram;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {ReplayAnswer.class, ReplayAnswer.Step.class})
public record ReplayAnswer(
        @Inline PositionAnswer position,

        @Doc("The squares played, in lower case, without blanks or passes")
        String moves,

        @Doc("The passes before the last move") int passCount,

        @Doc("Each move; null without includeSteps") @Nullable
        List<Step> steps) {

    public record Step(
            Color color,
            Square move,
            @Doc("The discs that it flipped, sorted") List<Square> flipped,
            @Doc("The board after it") List<String> board) {
        static Step of(Game.Step step) {
            return new Step(step.color(), step.square(), Square.allIn(step.flipped()), Diagram.rows(step.board()));
        }
    }

    static ReplayAnswer of(Game game, Names names, boolean includeSteps) {
        return new ReplayAnswer(
                PositionAnswer.of(Turn.after(game), names),
                game.transcript(),
                game.passCount(),
                includeSteps ? game.steps().stream().map(Step::of).toList() : null);
    }
}
