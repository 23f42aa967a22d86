package games.referee.reversi.typed;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.diagram.Printout;
import games.referee.reversi.diagram.Side;
import games.referee.reversi.reading.CannotRead;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Setup;
import games.referee.reversi.record.WrittenGame;
import java.util.List;
import java.util.stream.Stream;

/** A board that is typed above some moves. */
final class Start {
    /** More than any printed board has. */
    private static final int MOST_LINES = 24;

    private static final int FEWEST_CELLS = 48;

    /** A game that is legal for so long from the standard start was played from there. */
    private static final int TELLING_MOVES = 8;

    private Start() {}

    static boolean isIn(List<Line> gap, Line.Moves moves) {
        int cells = Printout.cellsIn(moves.board());
        for (Line line : gap) {
            cells += line instanceof Line.Prose prose ? prose.cells() : 0;
        }
        return cells >= FEWEST_CELLS;
    }

    /** Makes the board the start of the game and takes its lines out of the gap, unless it only shows a result. */
    static void take(List<Line> gap, Line.Moves moves) {
        List<Line> near = gap.subList(Math.max(0, gap.size() - MOST_LINES), gap.size());
        String text = near.stream()
                        .map(line -> line instanceof Line.Prose prose ? prose.text() + "\n" : "")
                        .collect(joining())
                + moves.board();
        if (!isOnlyAPicture(text, moves.game().toGame())) {
            Diagrams.readStart(
                    moves.game(),
                    "The board before the moves",
                    text,
                    moves.game().line());
            near.removeIf(
                    line -> line instanceof Line.Prose prose && (prose.cells() > 0 || Side.isStatedIn(prose.text())));
        }
    }

    /** Programs print the legal moves under a board, and those may be legal one after the other too. */
    static void refuseListOfLegalMoves(Draft draft) {
        Setup start = draft.start();
        if (start != null
                && draft.moveCount() > 1
                && draft.moveCount() == Long.bitCount(draft.squares())
                && Stream.of(Color.values()).anyMatch(color -> start.board().movesOf(color) == draft.squares())) {
            draft.fail(
                    Flaw.Kind.SYNTAX,
                    draft.line(),
                    () -> "The squares from line " + draft.line()
                            + " on are just the legal moves on the board above them."
                            + " If they only list those, leave them out; if they were played, write them without blanks.");
        }
    }

    private static boolean isOnlyAPicture(String text, WrittenGame game) {
        Replay fromTheStart = game.playFrom(Position.START);
        if (fromTheStart.played() == 0) {
            return false;
        }
        try {
            Board board = Diagrams.read(text).board();
            int fromTheBoard = Math.max(
                    game.playFrom(new Position(board, Color.BLACK)).played(),
                    game.playFrom(new Position(board, Color.WHITE)).played());
            // A few moves can be legal from both, and a slip there is no reason to drop the board.
            return fromTheStart.played() > fromTheBoard
                    && (fromTheStart.played() >= TELLING_MOVES
                            || fromTheStart.game().end().board().equals(board));
        } catch (CannotRead noBoard) {
            return fromTheStart.played() >= TELLING_MOVES || text.lines().noneMatch(Printout::showsBothColors);
        }
    }
}
