package games.referee.reversi.writing;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.table.Csv;
import java.util.stream.Stream;

/** The formats that have a game on each line. */
public final class LineWriter {
    public static final String CSV_HEADER = "black,white,event,site,date,round,start,result,moves\r\n";

    private LineWriter() {}

    public static String transcript(WrittenGame written, Game game) {
        return game.transcript()
                + Ending.of(written, game).asText().map(score -> " " + score).orElse("") + "\n";
    }

    public static String csv(WrittenGame written, Game game) {
        Position start = game.start();
        String board = String.join("/", Diagrams.rows(start.board())) + (start.due() == Color.BLACK ? " b" : " w");
        Stream<String> facts = Stream.of(Fact.BLACK, Fact.WHITE, Fact.EVENT, Fact.SITE, Fact.DATE, Fact.ROUND)
                .map(fact -> written.facts().getOrDefault(fact, ""));
        Stream<String> rest = Stream.of(
                start.equals(Position.START) ? "" : board,
                Ending.of(written, game).asText().orElse("*"),
                game.transcript());
        return Csv.write(Stream.concat(facts, rest).toList());
    }
}
