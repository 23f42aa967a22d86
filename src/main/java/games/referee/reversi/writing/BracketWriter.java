package games.referee.reversi.writing;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Square;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;

/** GGF and SGF, which give their facts the same names. */
public final class BracketWriter {
    private static final Map<Fact, String> NAMES = Map.of(
            Fact.EVENT, "EV", Fact.SITE, "PC", Fact.DATE, "DT", Fact.ROUND, "RO", Fact.BLACK, "PB", Fact.WHITE, "PW");

    private BracketWriter() {}

    public static String ggf(WrittenGame written, Game game) {
        return ggf(written, game, List.of());
    }

    public static String sgf(WrittenGame written, Game game) {
        return sgf(written, game, List.of());
    }

    /** With a note for each disc that is placed, or with none at all. */
    static String ggf(WrittenGame written, Game game, List<Note> notes) {
        // The format has no event, and no escapes that other programs know.
        BiFunction<Fact, String, String> property = (fact, value) -> NAMES.get(fact == Fact.EVENT ? Fact.SITE : fact)
                + "[" + value.replace('[', '(').replace(']', ')').replace('\\', '/') + "]";
        String rows = String.join(" ", Diagrams.rows(game.start().board()));
        StringBuilder ggf = new StringBuilder("(;GM[Othello]")
                .append(Facts.spell(written, '.', property, Fact.EVENT, Fact.DATE, Fact.BLACK, Fact.WHITE))
                .append("TY[8]RE[" + ggfResult(Ending.of(written, game)) + "]")
                .append("BO[8 " + rows.replace('.', '-').replace('b', '*').replace('w', 'O'))
                .append(game.start().due() == Color.BLACK ? " *]" : " O]");
        Iterator<Note> next = notes.iterator();
        for (Move move : game.movesWithPasses()) {
            ggf.append(move.color() == Color.BLACK ? "B[" : "W[")
                    .append(move.isPass() ? "PA" : move)
                    .append(move.isPass() || !next.hasNext() ? "]" : ggfAfterMove(next.next()));
        }
        return ggf.append(";)\n").toString();
    }

    static String sgf(WrittenGame written, Game game, List<Note> notes) {
        BiFunction<Fact, String, String> property = (fact, value) ->
                NAMES.get(fact) + "[" + value.replace("\\", "\\\\").replace("]", "\\]") + "]";
        Ending ending = Ending.of(written, game);
        Board start = game.start().board();
        StringBuilder sgf = new StringBuilder("(;FF[4]GM[2]CA[UTF-8]SZ[8]")
                .append(Facts.spell(written, '-', property, Fact.values()))
                .append(ending.asScore().isEmpty() ? "\n" : "RE[" + sgfResult(ending) + "]\n")
                .append(stones("AB", start.black()) + stones("AW", start.white()))
                .append(stones("AE", Bitboard.CENTRE & ~start.occupied()))
                .append(game.start().due() == Color.BLACK ? "PL[B]\n" : "PL[W]\n");
        // Edax stops at a pass, however it is written. The colours of the moves show where there was one.
        Iterator<Note> next = notes.iterator();
        // A better move is a second branch, which opens before the mistake and follows the rest of the game.
        Deque<String> branches = new ArrayDeque<>();
        for (Game.Step step : game.steps()) {
            Note note = next.hasNext() ? next.next() : null;
            if (note != null && note.isMistake()) {
                sgf.append("\n(");
                branches.push(")(" + sgfMove(step.color(), note.step().best()) + ")");
            }
            sgf.append(sgfMove(step.color(), step.square())).append(note == null ? "" : sgfAfterMove(note));
        }
        return sgf.append(String.join("", branches)).append(")\n").toString();
    }

    /** GGF's value of a move is its mover's margin. */
    private static String ggfAfterMove(Note note) {
        int margin = note.step().color().sign() * note.step().margin();
        return "/" + margin + ".00]" + (note.isMistake() ? "CO[" + note.sentence() + "]" : "");
    }

    private static String sgfMove(Color color, Square square) {
        return (color == Color.BLACK ? ";B[" : ";W[") + square + "]";
    }

    private static String sgfAfterMove(Note note) {
        return "V[" + note.step().margin() + "]"
                + switch (note.mark()) {
                    case NONE -> "";
                    case MISTAKE -> "BM[1]C[" + note.sentence() + "]";
                    case BLUNDER -> "BM[2]C[" + note.sentence() + "]";
                };
    }

    /** A win without a score can only be written as one by resignation or on time. */
    private static String ggfResult(Ending ending) {
        String sign = ending.sign() < 0 ? "-" : "+";
        OptionalInt margin = ending.margin();
        if (margin.isPresent()) {
            return sign + Math.abs(margin.getAsInt()) + ".000";
        }
        boolean onTime = ending.award() != null && ending.award().reason() == Award.Reason.ON_TIME;
        return ending.sign() == 0 ? "?" : sign + (onTime ? "64.000:t" : "64.000:r");
    }

    private static String sgfResult(Ending ending) {
        OptionalInt margin = ending.margin();
        String how = margin.isPresent()
                ? String.valueOf(Math.abs(margin.getAsInt()))
                : ending.award() != null ? sgfLetterOf(ending.award().reason()) : "";
        return ending.sign() == 0 ? "0" : (ending.sign() > 0 ? "B+" : "W+") + how;
    }

    private static String sgfLetterOf(Award.Reason reason) {
        return switch (reason) {
            case ON_TIME -> "T";
            case FORFEIT -> "F";
            case RESIGNED -> "R";
        };
    }

    private static String stones(String property, long squares) {
        return squares == 0
                ? ""
                : Square.allIn(squares).stream().map(Square::toString).collect(joining("][", property + "[", "]"));
    }
}
