package games.referee.reversi.writing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Square;
import games.referee.reversi.format.Brackets;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Stream;

public final class SgfWriter {
    private static final Map<Fact, String> NAMES = Map.of(
            Fact.EVENT, "EV", Fact.SITE, "PC", Fact.DATE, "DT", Fact.ROUND, "RO", Fact.BLACK, "PB", Fact.WHITE, "PW");

    private SgfWriter() {}

    public static String write(WrittenGame written, Game game) {
        return write(written, game, List.of());
    }

    /** With a note for each disc that is placed, or with none at all. */
    static String write(WrittenGame written, Game game, List<Note> notes) {
        Ending ending = Ending.of(written, game);
        Board start = game.start().board();
        StringBuilder sgf = new StringBuilder("(;FF[4]GM[2]CA[UTF-8]SZ[8]");
        written.facts()
                .forEach((fact, value) -> sgf.append(
                        property(requireNonNull(NAMES.get(fact)), fact == Fact.DATE ? Dates.inSgf(value) : value)));
        return sgf + result(ending, Tags.othersWithTheDate(written, ending)) + "\n"
                + stones("AB", start.black()) + stones("AW", start.white())
                + stones("AE", Bitboard.CENTRE & ~start.occupied())
                + (game.start().due() == Color.BLACK ? "PL[B]\n" : "PL[W]\n")
                + moves(written, game, notes) + ")\n";
    }

    /** Edax stops at a pass, however it is written. The colours of the moves show where there was one. */
    static String moves(WrittenGame written, Game game, List<Note> notes) {
        StringBuilder sgf = new StringBuilder();
        Iterator<Note> next = notes.iterator();
        // A better move is a second branch, which opens before the mistake and follows the rest of the game.
        Deque<String> branches = new ArrayDeque<>();
        for (Move move : Moves.of(written, game)) {
            if (move == null || !move.isPass()) {
                String node = move != null && move.color() == Color.WHITE ? ";W[" : ";B[";
                Note note = next.hasNext() ? next.next() : null;
                if (note != null && note.isMarked()) {
                    sgf.append("\n(");
                    branches.push(")(" + node + note.step().best() + "])");
                }
                sgf.append(node).append(Objects.toString(move, "??")).append(note == null ? "]" : afterMove(note));
            }
        }
        return sgf + String.join("", branches);
    }

    /** With the game's comment, which holds these tags and whatever {@code RE} cannot. */
    static String result(Ending ending, List<OtherTag> tags) {
        Stream<String> full = Stream.ofNullable(ending.beyondAMargin()).map(text -> Brackets.FULL_RESULT + ": " + text);
        String comment = Stream.concat(full, Tags.fitted(tags).stream().map(tag -> tag.name() + ": " + tag.value()))
                .collect(joining("\n"));
        return property("RE", ending.isKnown() ? verdict(ending) : "") + property("GC", comment);
    }

    /** Nothing, for an empty value. */
    static String property(String name, String value) {
        return value.isEmpty() ? "" : name + "[" + value.replace("\\", "\\\\").replace("]", "\\]") + "]";
    }

    private static String verdict(Ending ending) {
        Award award = ending.award();
        OptionalDouble margin = ending.margin();
        String how = award == null
                ? margin.isPresent() ? Text.figure(Math.abs(margin.getAsDouble())) : ""
                : switch (award.reason()) {
                    case ON_TIME -> "T";
                    case FORFEIT -> "F";
                    case RESIGNED -> "R";
                };
        return ending.winner() == null ? "0" : (ending.winner() == Color.BLACK ? "B+" : "W+") + how;
    }

    private static String afterMove(Note note) {
        return "]V[" + note.step().margin() + "]"
                + (note.isMarked() ? "BM[" + (note.isABlunder() ? 2 : 1) + "]C[" + note.sentence() + "]" : "");
    }

    private static String stones(String property, long squares) {
        return squares == 0
                ? ""
                : Square.allIn(squares).stream().map(Square::toString).collect(joining("][", property + "[", "]"));
    }
}
