package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.repair.Candidate;
import games.referee.reversi.repair.Edit;
import games.referee.reversi.repair.Evidence;
import games.referee.reversi.repair.Fit;
import games.referee.reversi.repair.Repair;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a repair found, in a sentence or two. */
final class RepairFinding {
    private RepairFinding() {}

    static String of(Repair repair, Evidence evidence) {
        String conflict = evidence.asWritten()
                .filter(any -> repair.outcome() != Repair.Outcome.INTACT)
                .map(game -> conflictIn(evidence, game.end().board()))
                .orElse("");
        List<Fit> fits = repair.candidates().stream().map(Candidate::fit).toList();
        if (fits.indexOf(Fit.REVERSED) == 0) {
            return conflict
                    + "The result seems to be written the other way round. Black comes first, in the result and in the names.";
        } else if (fits.indexOf(Fit.MISCOUNTED) == 0) {
            return conflict + "The result seems to be miscounted.";
        }
        return conflict + countOf(repair) + (fits.contains(Fit.MISCOUNTED) ? " But the result may be miscounted." : "");
    }

    /** All that a candidate changes. */
    static String of(Candidate candidate, Evidence evidence) {
        Map<Boolean, List<Edit>> atTheEnd = candidate.edits().stream()
                .collect(Collectors.partitioningBy(
                        edit -> edit.moveNumber() > evidence.written().size()));
        List<String> sentences = new ArrayList<>();
        requireNonNull(atTheEnd.get(false)).forEach(edit -> sentences.add(edit.sentence()));
        List<Edit> last = requireNonNull(atTheEnd.get(true));
        if (!last.isEmpty()) {
            sentences.add(last.stream()
                    .map(edit -> String.valueOf(edit.played()))
                    .collect(joining(" ", "The record stops early, and the game went on with ", ".")));
        }
        String result = resultOf(candidate, evidence);
        if (sentences.isEmpty()) {
            sentences.add(
                    result == null
                            ? "The squares are right, and the fault is in what stands beside them."
                            : "The moves are right.");
        }
        if (result != null) {
            sentences.add(correctionTo(result, candidate, evidence));
        }
        return String.join(" ", sentences);
    }

    /** Null if the recorded result stays. A record that names only the winner is given no score. */
    static @Nullable String resultOf(Candidate candidate, Evidence evidence) {
        if (candidate.fit() == Fit.EXACT) {
            return null;
        }
        Score score = scoreOf(candidate);
        return evidence.results().stream().allMatch(Result.Victory.class::isInstance)
                ? Result.Victory.of(score.leader().orElse(null)).text()
                : score.toString();
    }

    private static String correctionTo(String result, Candidate candidate, Evidence evidence) {
        if (candidate.fit() == Fit.REVERSED) {
            return "The result is written the other way round, unless the names are, and was " + result + ".";
        }
        Color winner = scoreOf(candidate).leader().orElse(null);
        return "The result is " + (candidate.fit() == Fit.MISCOUNTED ? "miscounted" : "wrong") + ", and was " + result
                + (evidence.results().stream().allMatch(recorded -> recorded.winner() == winner)
                        ? "."
                        : ", which changes the points.");
    }

    private static Score scoreOf(Candidate finished) {
        return finished.game().end().board().discCount().withEmptySquares();
    }

    /** Where the moves are legal as they stand, the fault may as well lie with what they are compared to. */
    private static String conflictIn(Evidence evidence, Board end) {
        if (!end.isFinished() && evidence.finished()) {
            return "The moves are legal, but stop before the end; if the game did, say that finished is false. ";
        }
        return wrongResultOn(end, evidence)
                .map(result -> "The moves are legal and end " + end.discCount().withEmptySquares() + ", not "
                        + result.text() + ", so either the moves or the result is wrong. ")
                .orElse("The moves are legal but end on another board, so either the moves or finalBoard is wrong. ");
    }

    private static Optional<Result> wrongResultOn(Board end, Evidence evidence) {
        return evidence.results().stream()
                .filter(result -> end.isFinished() && !result.isBorneOutBy(end.discCount()))
                .findFirst();
    }

    static String countOf(Repair repair) {
        String edits = repair.editCount() + (repair.editCount() == 1 ? " edit" : " edits");
        String games = (repair.complete() ? "" : "At least ")
                + repair.gameCount()
                + (repair.gameCount() == 1 ? " legal game fits" : " legal games fit");
        String none = repair.complete()
                ? "No legal game fits within " + edits + "."
                : "The time ran out"
                        + (repair.editCount() < 1
                                ? "."
                                : ", after no legal game was found to fit within " + edits + ".");
        return switch (repair.outcome()) {
            case INTACT ->
                "The squares as written make a legal game that agrees with all that is given. Written passes and colours are not looked at.";
            case REPAIRED ->
                repair.gameCount() == 0
                        ? none
                        : games
                                + (repair.editCount() == 0
                                        ? " once the unreadable moves are filled in."
                                        : " with " + edits + ", and none with fewer.");
            case NONE, UNKNOWN -> none;
        };
    }
}
