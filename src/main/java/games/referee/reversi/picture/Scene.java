package games.referee.reversi.picture;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Square;
import java.util.ArrayList;
import java.util.List;

/** What a picture of a game shows, back to front, on a square of {@link #SIDE} units. */
public final class Scene {
    static final int SIDE = 480;

    private static final int CELL = 54;
    private static final int MARGIN = (SIDE - 8 * CELL) / 2;
    private static final int FRAME = 0x1F2A24;
    private static final int FELT = 0x2E7D4F;
    private static final int GRID = 0x1B4D31;
    private static final int BLACK = 0x141414;
    private static final int WHITE = 0xF7F7F2;
    private static final int LAST_MOVE = 0xE5484D;

    private final List<Figure> figures = new ArrayList<>();
    private final String title;

    private Scene(String title) {
        this.title = title;
    }

    /** The end of a game, with its last move and the legal ones, or else with the number of each move. */
    public static Scene of(Game game, boolean numbers, String title) {
        Scene scene = new Scene(title);
        Board board = game.end().board();
        List<Game.Step> steps = game.steps();
        scene.addGrid();
        Square.allIn(board.occupied()).forEach(square -> scene.addDisc(square, board.colorOn(square)));
        if (numbers) {
            for (int index = 0; index < steps.size(); index++) {
                Square square = steps.get(index).square();
                scene.figures.add(new Figure.Label(
                        x(square),
                        y(square),
                        17,
                        String.valueOf(index + 1),
                        paintOf(board.colorOn(square).opponent())));
            }
            return scene;
        }
        if (!steps.isEmpty()) {
            scene.addDot(steps.get(steps.size() - 1).square(), 6, LAST_MOVE);
        }
        game.end()
                .toMove()
                .ifPresent(mover -> game.end().legalMoves().forEach(square -> scene.addDot(square, 5, paintOf(mover))));
        return scene;
    }

    List<Figure> figures() {
        return figures;
    }

    String title() {
        return title;
    }

    private void addGrid() {
        figures.add(new Figure.Box(0, 0, SIDE, SIDE, FRAME));
        figures.add(new Figure.Box(MARGIN, MARGIN, 8 * CELL, 8 * CELL, FELT));
        for (int line = 1; line < 8; line++) {
            figures.add(new Figure.Box(MARGIN + line * CELL - 1, MARGIN, 2, 8 * CELL, GRID));
            figures.add(new Figure.Box(MARGIN, MARGIN + line * CELL - 1, 8 * CELL, 2, GRID));
        }
        for (int index = 0; index < 8; index++) {
            double middle = MARGIN + (index + 0.5) * CELL;
            figures.add(new Figure.Label(middle, MARGIN / 2.0, 12, String.valueOf((char) ('A' + index)), WHITE));
            figures.add(new Figure.Label(MARGIN / 2.0, middle, 12, String.valueOf(index + 1), WHITE));
        }
    }

    private void addDisc(Square square, Color color) {
        addDot(square, 23, paintOf(color));
    }

    private void addDot(Square square, double radius, int color) {
        figures.add(new Figure.Disc(x(square), y(square), radius, color));
    }

    private static int paintOf(Color color) {
        return color == Color.BLACK ? BLACK : WHITE;
    }

    private static double x(Square square) {
        return MARGIN + (square.column() + 0.5) * CELL;
    }

    private static double y(Square square) {
        return MARGIN + (square.row() + 0.5) * CELL;
    }
}
