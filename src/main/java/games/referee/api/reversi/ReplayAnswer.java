package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Inline;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.Result;
import games.referee.reversi.Square;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.WrittenGame;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {ReplayAnswer.class, ReplayAnswer.Step.class, ReplayAnswer.Recorded.class})
public record ReplayAnswer(
        @Inline PositionAnswer position,

        @Doc("The squares played, in lower case, without blanks or passes")
        String moves,

        @Doc("The passes before the last move") int passCount,

        @Doc("Each move; null without includeSteps") @Nullable
        List<Step> steps,

        @Doc("Where the game began") Start start,
        @Doc("What the record says besides its moves") Recorded record,

        @Doc("The game as it is written in the format to; null without that") @Nullable
        String text) {

    public record Recorded(
            Format format,
            @Nullable String blackName,
            @Nullable String whiteName,

            @Doc("As it is written; of several, the first that is wrong, if any is") @Nullable
            String result,

            @Doc("Null unless the game is over and has a result that the board decides") @Nullable
            Boolean resultAgrees) {

        static Recorded of(Entry entry, WrittenGame written, Game game) {
            boolean comparable =
                    game.end().board().isFinished() && !written.results().isEmpty();
            Result wrong = comparable
                    ? written.wrongResult(game.end().board().discCount()).orElse(null)
                    : null;
            return new Recorded(
                    entry.source().format(),
                    entry.nameOf(Color.BLACK),
                    entry.nameOf(Color.WHITE),
                    wrong != null && written.results().size() > 1 ? wrong.text() : written.recorded(),
                    comparable ? wrong == null : null);
        }
    }

    public record Step(
            Color color,
            Square move,
            @Doc("The discs that it flipped, sorted") List<Square> flipped,
            @Doc("The board after it") List<String> board,

            @Doc("Who places the next disc after it; null when the game is over") @Nullable
            Color toMove,

            @Doc("The moves of toMove, sorted") List<Square> legalMoves) {
        static Step of(Game.Step step) {
            Position after = new Position(step.board(), step.color().opponent());
            return new Step(
                    step.color(),
                    step.square(),
                    Square.allIn(step.flipped()),
                    Diagrams.rows(step.board()),
                    after.toMove().orElse(null),
                    after.legalMoves());
        }
    }

    static ReplayAnswer of(PlayedGame played, WrittenGame stated, boolean includeSteps, @Nullable String text) {
        Game game = played.game();
        return new ReplayAnswer(
                PositionAnswer.of(played.turn(), game.start().board(), played.names()),
                game.transcript(),
                game.passCount(),
                includeSteps ? game.steps().stream().map(Step::of).toList() : null,
                Start.of(game.start()),
                Recorded.of(played.entry(), stated, game),
                text);
    }
}
