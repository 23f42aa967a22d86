package games.referee.reversi.writing;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

public final class PgnWriter {
    private static final int LINE_LENGTH = 79;

    private PgnWriter() {}

    public static String write(WrittenGame written, Game game) {
        String result = Ending.of(written, game).asScore().orElse("*");
        StringBuilder pgn = new StringBuilder(written.fact(Fact.EVENT) == null ? tag("Event", "?") : "")
                .append(Facts.spell(written, '.', (fact, value) -> tag(nameOf(fact), value), Fact.values()))
                .append(tag("Result", result));
        if (!game.start().equals(Position.START)) {
            pgn.append(tag("SetUp", "1")).append(tag("FEN", fenOf(game.start())));
        }
        List<Move> moves = game.movesWithPasses();
        int lineStart = pgn.append('\n').length();
        for (int index = 0; index <= moves.size(); index++) {
            String word = index == moves.size()
                    ? result
                    : (index % 2 == 0 ? index / 2 + 1 + ". " : "") + spell(moves.get(index));
            if (pgn.length() - lineStart + 1 + word.length() > LINE_LENGTH) {
                lineStart = pgn.append('\n').length();
            }
            pgn.append(pgn.length() == lineStart ? "" : " ").append(word);
        }
        return pgn.append("\n\n").toString();
    }

    /** Edax takes any letter for the start of a square, and so cannot read a pass that is a word. */
    private static String spell(Move move) {
        return move.isPass() ? "--" : move.toString();
    }

    private static String nameOf(Fact fact) {
        return fact.name().charAt(0) + fact.name().substring(1).toLowerCase(Locale.ROOT);
    }

    private static String tag(String name, String value) {
        return "[" + name + " \"" + value.replace("\\", "\\\\").replace("\"", "\\\"") + "\"]\n";
    }

    private static String fenOf(Position position) {
        List<String> rows = new ArrayList<>(Diagrams.rows(position.board()));
        Collections.reverse(rows);
        String discs = String.join("/", rows).replace('b', 'p').replace('w', 'P');
        for (int empty = 8; empty > 0; empty--) {
            discs = discs.replace(".".repeat(empty), String.valueOf(empty));
        }
        return discs + (position.due() == Color.BLACK ? " b" : " w") + " - - 0 1";
    }
}
