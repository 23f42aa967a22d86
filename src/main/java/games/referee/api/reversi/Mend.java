package games.referee.api.reversi;

import static java.util.stream.Collectors.joining;

import games.referee.api.core.Listener;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Game;
import games.referee.reversi.notation.Export;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.repair.Edit;
import games.referee.reversi.repair.Evidence;
import games.referee.reversi.repair.Repair;
import games.referee.text.Text;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a repair lets into a file without a person's say, and what that person is told of it. */
record Mend(WrittenGame written, Evidence evidence, Repair repair) {
    private static final String WAY_ON =
            " If it stopped early or its result is wrong, try it with --finished false or --result '*'.";

    /**
     * The game as a file of its own, if it is intact or its mend is unique.
     *
     * @param mayStopEarly whether nobody has said that the game was played to its end
     */
    @Nullable
    String write(Export format, boolean mayStopEarly, Listener listener) {
        Inspection inspection = Inspection.of(written, evidence.start());
        if ((written.award() != null || written.isWithoutMoves()) && inspection.wrongResult() != null) {
            // No move can mend a result that no game has.
            listener.note(inspection::detail);
            return null;
        } else if (repair.outcome() == Repair.Outcome.INTACT || repair.isUnique()) {
            Game game = repair.isUnique()
                    ? repair.candidates().get(0).game()
                    : evidence.asWritten().orElseThrow();
            String text = write(format, game, listener);
            changes(inspection).forEach(change -> listener.note(() -> change));
            return format.header() + text;
        }
        // To an audit such a game has no fault, so a mended season must not lose it.
        Optional<Game> unfinished = evidence.asWritten()
                .filter(game -> mayStopEarly
                        && evidence.finalBoard() == null
                        && !game.end().board().isFinished());
        if (unfinished.isPresent()) {
            write(format, unfinished.get(), listener);
            listener.note(() -> "It stops after move " + written.moveCount() + ", and is kept as it is."
                    + (repair.candidates().isEmpty() ? "" : " If it was played to its end, it has a slip.")
                    + likeliest());
        } else {
            listener.note(() -> RepairFinding.of(evidence, repair)
                    + (repair.outcome() == Repair.Outcome.NONE ? WAY_ON : likeliest()));
        }
        return null;
    }

    private String write(Export format, Game game, Listener listener) {
        format.obstacle(game).ifPresent(reason -> {
            throw ProblemCode.UNREADABLE.refusal("to", "The game cannot be written: " + reason + ".");
        });
        String text = format.write(written, game);
        listener.wrote(format.header(), text);
        written.unusedResult()
                .ifPresent(result -> listener.note(() ->
                        "The result " + Text.quote(result) + " gives the game to neither player, and is not written."));
        return text;
    }

    private List<String> changes(Inspection inspection) {
        if (repair.isUnique()) {
            return repair.candidates().get(0).edits().stream()
                    .map(edit -> "Mended: " + edit.sentence())
                    .toList();
        }
        return inspection.fault() == null
                ? List.of()
                : List.of(inspection.detail() + " The squares make a legal game, which is written.");
    }

    private String likeliest() {
        return repair.candidates().stream()
                .limit(1)
                .filter(first -> !first.edits().isEmpty()
                        && (repair.resultIs() == Repair.Standing.TRUSTED
                                || repair.resultIs() == Repair.Standing.REVERSED))
                .map(first -> suggestion(first.edits()))
                .collect(joining());
    }

    /** Without their number, several edits would read as rival guesses. */
    private static String suggestion(List<Edit> edits) {
        String opening =
                edits.size() == 1 ? " The likeliest: " : " The likeliest mend has " + edits.size() + " edits: ";
        return edits.stream().map(Edit::sentence).collect(joining(" ", opening, ""));
    }
}
