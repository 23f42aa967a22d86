package games.referee.reversi.engine;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.diagram.Diagrams;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.IntStream;

/** Makes the tests' file of endgames anew: positions from self-play, solved by a search that shares nothing with the engine. */
public final class OwnEndgames {
    private static final int[] EMPTIES = {
        12, 12, 13, 13, 14, 14, 15, 15, 16, 16, 17, 17, 18, 18, 18, 18, 19, 19, 19, 20, 20, 21, 21, 22
    };

    private OwnEndgames() {}

    public static void main(String[] arguments) throws IOException {
        Files.write(
                Endgames.OUR_OWN,
                IntStream.range(0, EMPTIES.length).mapToObj(OwnEndgames::lineOf).toList());
    }

    /** The board and the side to move, and black's margin. */
    private static String lineOf(int index) {
        Lessons.Lesson position = new Lessons(Network.trained(), 2, 0)
                .ofGame(index).stream()
                        .filter(each -> Long.bitCount(~(each.own() | each.other())) == EMPTIES[index])
                        .findFirst()
                        .orElseThrow();
        Color mover = EMPTIES[index] % 2 == 0 ? Color.BLACK : Color.WHITE;
        String cells = String.join("", Diagrams.rows(Board.of(mover, position.own(), position.other())));
        return cells.replace('b', 'X').replace('w', 'O').replace('.', '-')
                + (mover == Color.BLACK ? " X;\t" : " O;\t")
                + mover.sign() * PlainSearch.margin(position.own(), position.other());
    }
}
