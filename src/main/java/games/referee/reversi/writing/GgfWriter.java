package games.referee.reversi.writing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.format.Brackets;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Award.Reason;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenGame.OtherTag;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** NBoard refuses a property that it does not know, so whatever has none of its own goes into a comment. */
public final class GgfWriter {
    private GgfWriter() {}

    public static String write(WrittenGame written, Game game) {
        return write(written, game, List.of());
    }

    /** With a note for each disc that is placed, or with none at all. */
    static String write(WrittenGame written, Game game, List<Note> notes) {
        Ending ending = Ending.of(written, game);
        String date = written.fact(Fact.DATE);
        boolean wholeDate =
                date != null && Dates.isPlain(date) && !Dates.inPgn(date).contains("?");
        String rows = String.join(" ", Diagrams.rows(game.start().board()));
        return "(;GM[Othello]"
                + property("PC", written.fact(Fact.EVENT))
                + property("DT", wholeDate ? Dates.inPgn(requireNonNull(date)) : date)
                + property("PB", written.fact(Fact.BLACK))
                + property("PW", written.fact(Fact.WHITE))
                + "TY[8]" + result(ending)
                + comment("Site", written.fact(Fact.SITE))
                + comment("Round", written.fact(Fact.ROUND))
                + comments(Tags.others(written, ending))
                + "BO[8 " + rows.replace('.', '-').replace('b', '*').replace('w', 'O')
                + (game.start().due() == Color.BLACK ? " *]" : " O]")
                + moves(written, game, notes) + ";)\n";
    }

    static String moves(WrittenGame written, Game game, List<Note> notes) {
        StringBuilder ggf = new StringBuilder();
        Iterator<Note> next = notes.iterator();
        for (Move move : Moves.of(written, game)) {
            boolean pass = move != null && move.isPass();
            ggf.append(move != null && move.color() == Color.WHITE ? "W[" : "B[")
                    .append(pass ? "PA" : Objects.toString(move, "??"))
                    .append(pass || !next.hasNext() ? "]" : afterMove(next.next()));
        }
        return ggf.toString();
    }

    /** {@code RE} has a margin, and knows the clock and a resignation. */
    static String result(Ending ending) {
        Award award = ending.award();
        OptionalDouble margin = ending.margin();
        if (award != null) {
            int sign = award.winner().sign();
            double size = sign * margin.orElse(0) > 0 ? Math.abs(margin.getAsDouble()) : 64;
            // Of two reasons, the first counts.
            return comment(
                            Brackets.FULL_RESULT,
                            award.reason() == Reason.FORFEIT ? award.text() : ending.beyondAMargin())
                    + "RE[" + figure(sign * size) + (award.reason() == Reason.ON_TIME ? ":t]" : ":r]");
        }
        return margin.isPresent()
                ? comment(Brackets.FULL_RESULT, ending.beyondAMargin()) + "RE[" + figure(margin.getAsDouble()) + "]"
                : comment(Brackets.FULL_RESULT, ending.asText().orElse(null)) + "RE[?]";
    }

    static String comments(List<OtherTag> tags) {
        return Tags.fitted(tags).stream()
                .map(tag -> comment(tag.name(), tag.value()))
                .collect(joining());
    }

    private static String comment(String name, @Nullable String value) {
        return value == null ? "" : property("CO", name + ": " + value);
    }

    /** There are no escapes that other programs know. */
    private static String property(String name, @Nullable String value) {
        return value == null
                ? ""
                : name + "[" + value.replace('[', '(').replace(']', ')').replace('\\', '/') + "]";
    }

    private static String figure(double margin) {
        return (margin < 0 ? "" : "+") + BigDecimal.valueOf(margin).setScale(3, RoundingMode.HALF_UP);
    }

    /** A move's value is its mover's margin. */
    private static String afterMove(Note note) {
        int margin = note.step().color().sign() * note.step().margin();
        return "/" + margin + ".00]" + (note.isMarked() ? "CO[" + note.sentence() + "]" : "");
    }
}
