package games.referee.reversi.typed;

import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.Syntax;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Inspection;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The last game of a text so far, which later lines may still add moves and labels to. */
final class OpenGame {
    private final Line.Moves first;
    private final Line.Kind kind;
    private final Draft draft;

    /** The labels on the lines of its moves. */
    private final List<Label> labels;

    private final List<Line.Facts> facts = new ArrayList<>(0);
    private boolean wrapped;

    /** A result that stands apart with its names, as that of a pairing without moves would. */
    private Line.@Nullable Facts resultApart;

    OpenGame(Line.Moves first) {
        this.first = first;
        kind = first.kind();
        draft = first.game();
        labels = new ArrayList<>(first.labels());
        wrapped = draft.syntax() == Syntax.PGN;
    }

    boolean startsWith(Draft quote) {
        return first.startsWith(quote);
    }

    boolean isTyped() {
        return kind.isTyped();
    }

    Gap.Neighbour asNeighbour() {
        Set<Role> roles = Line.rolesOf(labels);
        facts.forEach(line -> roles.addAll(line.roles()));
        return new Gap.Neighbour(kind, roles);
    }

    /**
     * Takes a line's moves, if they go on with this game.
     *
     * @param close whether the line stands just under this game's last
     * @param single whether the text should be one game, however its lines run
     */
    boolean takes(Line.Moves line, boolean close, boolean single, Iterable<Line> later) {
        Draft more = line.game();
        boolean namedAgain = Line.namePlayers(line.labels()) && Line.namePlayers(labels);
        if (draft.isEnded() || !line.kind().mayGoOnWithAGame() || more.isEmpty() || line.headed() || namedAgain) {
            return false;
        }
        boolean goesOn = single
                || (line.kind() == Line.Kind.DOUBTFUL
                        ? close
                                && draft.moveCount() + more.moveCount() <= 60
                                && (wrapped || draft.moveCount() <= 2 || more.moveCount() == 0)
                        : Wrap.goesOn(draft, more, close && wrapped, later)
                                || (close && Wrap.fillsOneBoard(draft, more, later)));
        if (goesOn) {
            draft.append(more);
            labels.addAll(line.labels());
            wrapped = true;
        }
        return goesOn;
    }

    void take(Line.Facts line) {
        facts.add(line);
    }

    /** Takes the result from a line that names this game's players again, as {@code Bo 18 - 46 Ann} does. */
    boolean takesResultOf(Line.Facts line) {
        Set<String> players = Line.namesIn(line.labels());
        List<Label> results = line.labels().stream()
                .filter(label -> label.role().isResult() && players.stream().anyMatch(label.value()::startsWith))
                .toList();
        List<Label> own = new ArrayList<>(labels);
        facts.forEach(other -> own.addAll(other.labels()));
        return !results.isEmpty()
                && players.equals(Line.namesIn(own))
                && facts.add(new Line.Facts(line.number(), line.text(), results));
    }

    void standNear(Line.Facts pairing) {
        boolean result =
                pairing.labels().stream().anyMatch(label -> label.role().isResult() && Scores.isPlain(label.value()));
        resultApart = result && kind.isTyped() ? pairing : resultApart;
    }

    /** A result that nothing else places is that of the game above it, unless only the game below bears it out. */
    void takeOrDoubt(Line.Facts line, OpenGame below) {
        if (line.isResult()
                && (bearsOut(line)
                        || !below.bearsOut(line)
                        || Inspection.of(draft.toGame()).fault() != null)) {
            take(line);
        } else {
            failUnknownOwner(line, "the game above it or to the one below");
        }
    }

    /** Gives the game its labels, and hands over the lines that turn out not to be its own. */
    Draft finish(Consumer<Line.Prose> skipped) {
        if (kind != Line.Kind.RUN && kind.isTyped()) {
            Start.refuseListOfLegalMoves(draft);
        }
        // Names on its last line show that those above it were a pairing without moves.
        boolean named = Line.namePlayers(labels);
        for (Line.Facts line : facts) {
            labels.addAll(named && line.namesPlayers() ? List.of() : line.labels());
        }
        if (resultApart != null
                && !draft.isEnded()
                && labels.stream()
                        .noneMatch(
                                label -> label.role().isName() || label.role().isResult())) {
            failUnknownOwner(resultApart, "the game in line " + draft.line() + " or to a pairing without moves");
        }
        for (Label unused : labels.isEmpty() ? List.<Label>of() : Claims.give(labels, draft)) {
            labels.remove(unused);
            if (facts.stream().noneMatch(line -> line.number() == unused.line())) {
                skipped.accept(new Line.Prose(unused.line(), unused.value(), 0));
            }
        }
        for (Line.Facts line : facts) {
            if (Collections.disjoint(labels, line.labels())) {
                skipped.accept(line.skipped());
            }
        }
        return draft;
    }

    private boolean bearsOut(Line.Facts result) {
        return draft.toGame().play().isFinished()
                && ResultText.read(result.labels().get(0).value())
                        .filter(stated -> stated.isBorneOutBy(draft.discs()))
                        .isPresent();
    }

    void failUnknownOwner(Line.Facts line, String owners) {
        draft.fail(
                Flaw.Kind.SYNTAX,
                line.number(),
                () -> "It cannot be told whether " + Text.quote(line.text()) + " in line " + line.number()
                        + " belongs to " + owners
                        + ". Put a blank line between games, and none between a game and its labels.");
    }
}
