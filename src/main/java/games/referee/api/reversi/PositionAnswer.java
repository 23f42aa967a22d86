package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.field.Doc;
import games.referee.reversi.Basis;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.reversi.Turn;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.engine.TurnEstimate;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {PositionAnswer.class, Score.class})
public record PositionAnswer(
        @Doc("Eight rows of ., b and w") List<String> board,

        @Doc("Who places the next disc; null when the game is over") @Nullable
        Color toMove,

        @Doc("The name of who plays toMove") @Nullable String next,

        @Doc("How toMove is known; disc-count holds only if nobody passed") @Nullable
        Basis basis,

        @Doc(
                "With disc-count: the estimated chance that toMove is right in a real game. Below 0.5 the other side is likelier")
        @Nullable
        Double confidence,

        @Doc("The colour that is due but has no move") @Nullable
        Color passingColor,

        @Doc("The moves of toMove, sorted") List<Square> legalMoves,
        @Doc("The discs on the board") Score discs,
        @Doc("Whether neither side can move") boolean gameOver,
        @Doc("Null until the game is over") @Nullable Winner winner,

        @Doc("The final score, with empty squares given to the winner") @Nullable
        Score score) {

    public enum Winner {
        BLACK,
        WHITE,
        DRAW;

        static Winner of(Score score) {
            return of(score.margin());
        }

        static Winner of(int margin) {
            return margin > 0 ? BLACK : margin < 0 ? WHITE : DRAW;
        }
    }

    /** {@code guessedOn} is the board whose discs were counted, which in a game is its start. */
    static PositionAnswer of(Turn turn, Board guessedOn, Names names) {
        Position position = turn.position();
        Optional<Color> toMove = position.toMove();
        Score discs = position.board().discCount();
        boolean over = toMove.isEmpty();
        return new PositionAnswer(
                Diagrams.rows(position.board()),
                toMove.orElse(null),
                toMove.map(names::nameOf).orElse(null),
                turn.basis(),
                turn.basis() == Basis.DISC_COUNT
                        ? Math.round(1000 * TurnEstimate.chanceThatTheCountIsRight(guessedOn)) / 1000.0
                        : null,
                position.passingColor().orElse(null),
                position.legalMoves(),
                discs,
                over,
                over ? Winner.of(discs) : null,
                over ? discs.withEmptySquares() : null);
    }

    /** The puzzle's own output. */
    public String nextOrGameOver() {
        return requireNonNullElse(next, "game over");
    }
}
