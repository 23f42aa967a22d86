package games.referee.reversi.seasons;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Square;
import java.util.List;
import java.util.Locale;

/** A way to type moves. The width is the number of moves on a line. */
record MoveStyle(String separator, boolean upperCase, boolean numbered, int width, boolean sheet) {
    static final int UNWRAPPED = 60;

    static MoveStyle any(Dice dice) {
        int width = dice.pick(UNWRAPPED, UNWRAPPED, UNWRAPPED, 1 + dice.below(3), 1 + dice.below(40));
        return new MoveStyle(dice.pick("", " ", " ", ", "), dice.oneIn(4), dice.oneIn(4), width, dice.oneIn(8));
    }

    static MoveStyle onOneLine(Dice dice) {
        return new MoveStyle(dice.pick("", "", " ", ", "), dice.oneIn(4), dice.oneIn(8), UNWRAPPED, false);
    }

    /** Whether the moves alone show where each game starts. */
    boolean showsStarts() {
        return sheet || numbered || width == UNWRAPPED;
    }

    String type(Fixture game) {
        if (sheet && !game.squares().isEmpty()) {
            return sheetOf(game);
        }
        List<String> moves = game.moves();
        StringBuilder text = new StringBuilder();
        for (int index = 0; index < moves.size(); index++) {
            boolean number = numbered && index % 2 == 0;
            text.append(index == 0 ? "" : index % width == 0 ? "\n" : number ? " " : separator);
            text.append(number ? (index / 2 + 1) + ". " : "").append(moves.get(index));
        }
        return upperCase ? text.toString().toUpperCase(Locale.ROOT) : text.toString();
    }

    private String sheetOf(Fixture game) {
        StringBuilder text = new StringBuilder(numbered ? "   a  b  c  d  e  f  g  h\n" : "");
        for (int index = 0; index < 64; index++) {
            Square square = Square.of(index);
            int move = game.squares().indexOf(square);
            String empty = (square.bit() & Bitboard.CENTRE) == 0 ? "." : "()";
            text.append(square.column() > 0 ? " " : numbered ? (square.row() + 1) + " " : "");
            text.append("%2s".formatted(move < 0 ? empty : move == game.illegibleMove() ? "??" : "" + (move + 1)));
            text.append(square.column() == 7 ? "\n" : "");
        }
        return text.toString().stripTrailing();
    }
}
