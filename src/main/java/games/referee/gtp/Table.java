package games.referee.gtp;

import static games.referee.gtp.Failure.Kind.CANNOT_SCORE;
import static games.referee.gtp.Failure.Kind.CANNOT_UNDO;
import static games.referee.gtp.Failure.Kind.ILLEGAL_MOVE;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The game in progress, as the controller has sent it: a pass is one of its moves only if it was sent. */
final class Table {
    private final List<Move> moves = new ArrayList<>();

    /** Only counted, since there may be any number and each command plays the moves again. */
    private int passesAfterTheEnd;

    Position position() {
        return Game.replay(Position.START, moves).end();
    }

    void clear() {
        moves.clear();
        passesAfterTheEnd = 0;
    }

    boolean allows(Move move) {
        return after(move).isLegal();
    }

    void play(Move move) {
        Replay longer = after(move);
        IllegalMoveException illegal = longer.illegal();
        if (illegal != null) {
            throw ILLEGAL_MOVE.because(requireNonNull(illegal.getMessage()));
        } else if (move.square() == null && longer.isFinished()) {
            passesAfterTheEnd++;
        } else {
            moves.add(move);
        }
    }

    void undo() {
        if (moves.isEmpty()) {
            throw CANNOT_UNDO.because("No move has been played.");
        } else if (passesAfterTheEnd > 0) {
            passesAfterTheEnd--;
        } else {
            moves.remove(moves.size() - 1);
        }
    }

    /** As {@code B+12}, {@code W+2} or {@code 0}, with the empty squares given to the winner. */
    String finalScore() {
        if (!position().board().isFinished()) {
            throw CANNOT_SCORE.because("The game is not over.");
        }
        Score score = position().board().discCount().withEmptySquares();
        return score.leader()
                .map(winner -> (winner == Color.BLACK ? "B+" : "W+") + Math.abs(score.margin()))
                .orElse("0");
    }

    String drawn() {
        Position position = position();
        return position.toMove()
                        .map(mover -> mover + " (" + markOf(mover) + ") to move")
                        .orElse("game over")
                + "\n  a b c d e f g h\n"
                + IntStream.range(0, 8).mapToObj(row -> drawn(position, row)).collect(joining("\n"));
    }

    private static String drawn(Position position, int row) {
        return IntStream.range(0, 8)
                .mapToObj(column -> position.board().discOn(Square.at(column, row)))
                .map(disc -> disc.map(Table::markOf).orElse("-"))
                .collect(joining(" ", (row + 1) + " ", ""));
    }

    private static String markOf(Color color) {
        return color == Color.BLACK ? "X" : "O";
    }

    private Replay after(Move move) {
        List<Move> longer = new ArrayList<>(moves);
        longer.add(move);
        return Game.attempt(Position.START, longer);
    }
}
