package games.referee.reversi.typed;

import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.Run;
import games.referee.reversi.reading.Statement;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Place;
import games.referee.reversi.typed.Caption.Beside;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Reads one typed line. Its labels are cut off first, then its moves are found, and what is left is a {@link Caption}. */
final class TypedLine {
    static final String FORMS =
            "Write a game as 'Ann 33-31 Bo' or 'Ann - Bye', with any moves, such as f5d6c3, on the next line."
                    + " A table needs a header, such as black,white,result,moves, and a remark needs 'Note:' before it.";

    /** No caption is longer, and nor is what stands around a game's moves. */
    static final int LONGEST_CAPTION = 200;

    /** Moves that go on for longer than this are several games. */
    private static final int LONGEST_MOVES = 4096;

    /** That program follows its moves with the margin, and with a number of its own. */
    private static final Pattern LOGISTELLO = Pattern.compile(": [-+]\\d\\d \\d\\d?\\s*");

    private final String written;
    /** Without Markdown's marks. Every character keeps its index. */
    private final String text;

    private final int number;
    private final int offset;
    private final List<Statement> statements = new ArrayList<>(0);

    /** The offset is where the line starts in the whole text. */
    TypedLine(String written, int number, int offset) {
        this.written = written;
        this.text = written.replace('`', ' ').replace('*', ' ');
        this.number = number;
        this.offset = offset;
    }

    /** Any moves are added to this game. */
    Line read(Draft game) {
        List<Label> labels = Label.allIn(text);
        int head = labels.isEmpty() ? text.length() : labels.get(0).start();
        Label ofMoves = null;
        for (Label label : labels) {
            ofMoves = label.role() == Role.MOVES ? label : ofMoves;
            if (!label.isSound(text)
                    || (label.role() == Role.MOVES
                            && labels.stream()
                                            .filter(other -> other.role() == Role.MOVES)
                                            .count()
                                    > 1)) {
                return unreadable();
            } else if (label.role() != Role.MOVES && label.from() < label.to()) {
                state(label.role(), label.from(), label.endOfValue(text));
            }
        }
        int from = ofMoves == null ? 0 : ofMoves.from();
        int to = ofMoves == null ? head : ofMoves.to();
        int labelled = statements.size();
        Run run = Run.longestIn(text, from, Math.min(to, from + LONGEST_MOVES));
        if (run != null && (ofMoves == null || readCaption(0, head, Beside.NOTHING)) && readAround(run, from, to)) {
            run.addTo(game, text, number, offset);
            boolean ends = statements.stream()
                    .anyMatch(statement -> statement.role().isResult()
                            && ((Place.Span) statement.place()).from() > offset + run.start());
            return new Line(number, offset, written, ends ? game.end() : game, statements, null);
        } else if (run != null && (ofMoves != null || run.isSure())) {
            return unreadable(game, run);
        }
        // A square or two among words may be a name.
        statements.subList(labelled, statements.size()).clear();
        boolean understood =
                Clues.squaresInARow(text.substring(from, to)) < Clues.RUN && readCaption(0, head, Beside.NOTHING);
        return understood ? new Line(number, offset, written, null, statements, null) : unreadable();
    }

    /** The line is what follows this game's moves. */
    Line readAfter(Draft game) {
        Line rest = read(new Draft(game.format(), number));
        boolean unread = rest.statements().isEmpty() && written.chars().anyMatch(Character::isLetterOrDigit);
        Flaw fault = unread ? unreadable().fault() : null;
        return new Line(
                game.line(), offset, "", rest.statements().isEmpty() ? game : game.end(), rest.statements(), fault);
    }

    /** The line as a fault. */
    Line unreadable() {
        String shown = Text.quote(Text.strip(written).replace('\t', ' '));
        String detail = "Line " + number + ", " + shown
                + ", seems to hold a result or moves, but not in a form that is read. " + FORMS;
        return new Line(number, offset, written, null, List.of(), new Flaw(Flaw.Kind.SYNTAX, number, detail));
    }

    /** The same, with its moves, so that the fault shows them. */
    private Line unreadable(Draft game, Run run) {
        run.addTo(game, text, number, offset);
        boolean several =
                Clues.squaresInARow(text.substring(0, run.start()) + " x " + text.substring(run.end())) >= Clues.RUN;
        Flaw fault = several
                ? new Flaw(
                        Flaw.Kind.RUN_TOGETHER,
                        number,
                        "Line " + number + " has moves in more than one place; each game needs a line of its own.")
                : unreadable().fault();
        return new Line(number, offset, written, game.end(), List.of(), fault);
    }

    static boolean standsBetween(char c) {
        return Text.isBlank(c) || ",;|/".indexOf(c) >= 0 || ResultText.isDash(c);
    }

    /** Beside moves, a result may also be 1, 0, -1 or two bare counts. */
    private boolean readAround(Run run, int from, int to) {
        int start = run.end();
        int end = to;
        if (text.startsWith(": ", start)
                && LOGISTELLO.matcher(text).region(start, to).matches()) {
            end = (start += 2) + "+10".length();
        }
        while (start < end && standsBetween(text.charAt(end - 1))) {
            end--;
        }
        while (start < end
                && standsBetween(text.charAt(start))
                && !(text.charAt(start) == '-' && start > run.end() && Cursor.isDigit(text.charAt(start + 1)))) {
            start++;
        }
        if (!readCaption(from, run.start(), Beside.MOVES_AFTER_IT)) {
            return false;
        } else if (start < end && ResultText.read(text.substring(start, end)).isPresent()) {
            state(Role.RESULT, start, end);
            return true;
        }
        return readCaption(start, end, Beside.MOVES_BEFORE_IT);
    }

    /** Whether that part of the line is understood, or may be passed over. */
    private boolean readCaption(int from, int to, Beside beside) {
        String part = text.substring(from, to);
        return part.length() > LONGEST_CAPTION
                ? beside == Beside.NOTHING && !Clues.hasAScore(part)
                : part.isEmpty() || new Caption(part, number, offset + from).read(statements, beside);
    }

    private void state(Role role, int start, int end) {
        statements.add(
                new Statement(role, text.substring(start, end), number, new Place.Span(offset + start, offset + end)));
    }
}
