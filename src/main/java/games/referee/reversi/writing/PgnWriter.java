package games.referee.reversi.writing;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.WrittenGame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        StringBuilder pgn = new StringBuilder(written.fact(Fact.EVENT) == null ? tag("Event", "?") : "");
        written.facts()
                .forEach((fact, value) ->
                        pgn.append(tag(Tags.nameOf(fact), fact == Fact.DATE ? Dates.inPgn(value) : value)));
        pgn.append(tag("Result", result));
        if (!game.start().equals(Position.START)) {
            pgn.append(tag("SetUp", "1")).append(tag("FEN", fenOf(game.start())));
        }
        terminationOf(ending).ifPresent(termination -> pgn.append(tag("Termination", termination)));
        Tags.fitted(Tags.othersWithTheDate(written, ending))
                .forEach(other -> pgn.append(tag(other.name(), other.value())));
        List<String> words = wordsOf(Moves.of(written, game), notes.iterator());
        words.add(result);
        return pgn + "\n" + wrapped(words) + "\n\n";
    }

    /** Its numbered moves alone. */
    static String movetext(WrittenGame written, Game game) {
        return wrapped(wordsOf(Moves.of(written, game), Collections.emptyIterator()));
    }

    /** It also holds a score that would give the wrong winner in {@code Result}. */
    static Optional<String> terminationOf(Ending ending) {
        Award award = ending.award();
        if (award != null && award.overrulesItsScore()) {
            return Optional.of(award.text());
        }
        return Optional.ofNullable(ending.reason())
                .map(reason -> reason == Award.Reason.ON_TIME ? "time forfeit" : reason.word());
    }

    static String tag(String name, String value) {
        return "[" + name + " \"" + value.replace("\\", "\\\\").replace("\"", "\\\"") + "\"]\n";
    }

    private static String wrapped(List<String> words) {
        StringBuilder text = new StringBuilder();
        int lineStart = 0;
        for (String word : words) {
            if (text.length() - lineStart + 1 + word.length() > LINE_LENGTH) {
                lineStart = text.append('\n').length();
            }
            text.append(text.length() == lineStart ? "" : " ").append(word);
        }
        return text.toString();
    }

    /** The parts of the text between which a line may end. */
    private static List<String> wordsOf(List<@Nullable Move> moves, Iterator<Note> notes) {
        List<String> words = new ArrayList<>();
        for (int index = 0; index < moves.size(); index++) {
            Move move = moves.get(index);
            String word = (index % 2 == 0 ? index / 2 + 1 + ". " : "") + spell(move);
            words.addAll(
                    move == null || move.isPass() || !notes.hasNext() ? List.of(word) : annotate(word, notes.next()));
        }
        return words;
    }

    /** The better move is in the comment, since Edax would play a variation as part of the game. */
    private static List<String> annotate(String move, Note note) {
        String margin = " {[%eval " + note.step().margin() + "]";
        return note.isMarked()
                ? withComment(move + (note.isABlunder() ? "??" : "?") + margin, note)
                : List.of(move + margin + "}");
    }

    private static List<String> withComment(String opening, Note note) {
        return Stream.concat(Stream.of(opening), Stream.of((note.sentence() + "}").split(" ")))
                .toList();
    }

    /** Edax cannot read a pass that is a word, and {@code ??} would be an annotation. */
    private static String spell(@Nullable Move move) {
        return move == null ? "x0" : move.isPass() ? "--" : move.toString();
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
