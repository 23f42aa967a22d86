package games.referee.reversi.writing;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Game;
import games.referee.reversi.Square;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A score sheet: each move's number on its square. */
final class SheetWriter {
    private SheetWriter() {}

    /** With the separator of the sheet that it replaces, and without a line end after it. */
    static String like(String old, Game game) {
        String separator =
                Stream.of("|", ";", ",", "\t").filter(old::contains).findFirst().orElse(" ");
        List<Square> played = game.steps().stream().map(Game.Step::square).toList();
        return IntStream.range(0, 8)
                .mapToObj(row -> IntStream.range(0, 8)
                        .map(column -> played.indexOf(Square.at(column, row)) + 1)
                        .mapToObj(number -> number == 0 ? " ." : (number < 10 ? " " : "") + number)
                        .collect(joining(separator)))
                .collect(joining("\n"));
    }
}
