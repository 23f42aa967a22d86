package games.referee.reversi.writing;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.reading.ResultWord;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

public final class PgnWriter {
    private static final int LINE_LENGTH = 79;

    private PgnWriter() {}

    public static String write(WrittenGame written, Game game) {
        return write(written, game, List.of());
    }

    /** With a note for each disc that is placed, or with none at all. */
    static String write(WrittenGame written, Game game, List<Note> notes) {
        Ending ending = Ending.of(written, game);
        String result = ending.asScore().orElse("*");
        StringBuilder pgn = new StringBuilder(written.fact(Fact.EVENT) == null ? tag("Event", "?") : "")
                .append(Facts.spell(written, '.', (fact, value) -> tag(Tags.nameOf(fact), value), Fact.values()))
                .append(tag("Result", result));
        if (!game.start().equals(Position.START)) {
            pgn.append(tag("SetUp", "1")).append(tag("FEN", fenOf(game.start())));
        }
        Award award = ending.award();
        if (award != null) {
            pgn.append(tag(
                    "Termination",
                    award.reason() == Award.Reason.ON_TIME
                            ? "time forfeit"
                            : award.reason().word()));
        }
        // The record's own reason would make an award of a result that has taken the place of its own.
        Tags.others(written).stream()
                .filter(other -> !Tags.isATermination(other)
                        || (award == null && (ending.sign() == 0 || ResultWord.reasonIn(other.value()) == null)))
                .forEach(other -> pgn.append(tag(other.name(), other.value())));
        List<String> words = wordsOf(game.movesWithPasses(), notes.iterator());
        words.add(result);
        int lineStart = pgn.append('\n').length();
        for (String word : words) {
            if (pgn.length() - lineStart + 1 + word.length() > LINE_LENGTH) {
                lineStart = pgn.append('\n').length();
            }
            pgn.append(pgn.length() == lineStart ? "" : " ").append(word);
        }
        return pgn.append("\n\n").toString();
    }

    /** The parts of the text between which a line may end. */
    private static List<String> wordsOf(List<Move> moves, Iterator<Note> notes) {
        List<String> words = new ArrayList<>();
        for (int index = 0; index < moves.size(); index++) {
            String move = (index % 2 == 0 ? index / 2 + 1 + ". " : "") + spell(moves.get(index));
            words.addAll(moves.get(index).isPass() || !notes.hasNext() ? List.of(move) : annotate(move, notes.next()));
        }
        return words;
    }

    /** The better move is in the comment, since Edax would play a variation as part of the game. */
    private static List<String> annotate(String move, Note note) {
        String margin = " {[%eval " + note.step().margin() + "]";
        return switch (note.mark()) {
            case NONE -> List.of(move + margin + "}");
            case MISTAKE -> withComment(move + "?" + margin, note);
            case BLUNDER -> withComment(move + "??" + margin, note);
        };
    }

    private static List<String> withComment(String opening, Note note) {
        return Stream.concat(Stream.of(opening), Stream.of((note.sentence() + "}").split(" ")))
                .toList();
    }

    /** Edax takes any letter for the start of a square, and so cannot read a pass that is a word. */
    private static String spell(Move move) {
        return move.isPass() ? "--" : move.toString();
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
