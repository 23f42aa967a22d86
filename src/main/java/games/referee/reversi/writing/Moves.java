package games.referee.reversi.writing;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenMoves;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's moves for a writer, also where they are faulty and are to stay as they are. */
final class Moves {
    private Moves() {}

    /** Each with its colour, and with the passes. One that cannot be read is null. */
    static List<@Nullable Move> of(WrittenGame written, Game legalPart) {
        List<@Nullable Move> moves = new ArrayList<>(legalPart.movesWithPasses());
        int played = moves.size() - legalPart.passCount();
        Color due = legalPart.end().due();
        WrittenMoves all = written.moves();
        for (int index = 0, squares = 0; played < all.count() && index < all.size(); index++) {
            Move move = all.get(index);
            if (squares < played) {
                squares += move != null && move.isPass() ? 0 : 1;
            } else {
                moves.add(move == null || move.color() != null ? move : move.by(due));
                due = due.opponent();
            }
        }
        return moves;
    }

    /** Without the passes, unless one of them may be the fault. */
    static String transcript(WrittenGame written, Game legalPart) {
        String legal = legalPart.transcript();
        return legal.length() < 2 * written.moveCount() ? written.transcript(true) : legal;
    }
}
