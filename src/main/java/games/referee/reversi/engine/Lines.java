package games.referee.reversi.engine;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The moves that a search expects, read from its table. */
final class Lines {
    private Lines() {}

    /** A move and what the table still knows to follow it, so many moves in all at most. */
    static List<Square> expected(Search search, Position position, Square first, int length) {
        List<Square> line = new ArrayList<>(List.of(first));
        for (Position now = position.play(first);
                line.size() < length && now.toMove().isPresent(); ) {
            Optional<Square> next = hintAt(search, now);
            if (next.isEmpty()) {
                break;
            }
            line.add(next.get());
            now = now.play(next.get());
        }
        return line;
    }

    /** Perfect play to the end, each move of which is proved to keep black's margin. */
    static List<Square> perfect(Search search, Position position, Square first, int margin) {
        List<Square> line = new ArrayList<>(List.of(first));
        for (Position now = position.play(first); now.toMove().isPresent(); now = now.play(line.get(line.size() - 1))) {
            line.add(moveThatKeeps(search, now, margin));
        }
        return line;
    }

    private static Square moveThatKeeps(Search search, Position position, int margin) {
        Color mover = position.toMove().orElseThrow();
        int value = mover.sign() * margin;
        // This leaves a good move in the table, which spares the refutation of the others.
        search.endgame().prove(position.board().discsOf(mover), position.board().discsOf(mover.opponent()), value - 1);
        return Stream.concat(hintAt(search, position).stream(), position.legalMoves().stream())
                .filter(square -> {
                    Board after = position.play(square).board();
                    return search.endgame().prove(after.discsOf(mover.opponent()), after.discsOf(mover), -value)
                            <= -value;
                })
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("No move keeps the margin " + margin + " in " + position));
    }

    private static Optional<Square> hintAt(Search search, Position position) {
        Color mover = position.toMove().orElseThrow();
        int move = Transpositions.move(search.table()
                .find(position.board().discsOf(mover), position.board().discsOf(mover.opponent())));
        return move == Transpositions.NO_MOVE ? Optional.empty() : Optional.of(Square.of(move));
    }
}
