package games.referee.api.reversi;

import games.referee.reversi.notation.GameFile;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.repair.Candidate;
import games.referee.reversi.repair.Evidence;
import games.referee.reversi.repair.Fit;
import games.referee.reversi.repair.Repair;
import java.util.ArrayList;
import java.util.List;

/**
 * One game's repair, and what becomes of the game if a person accepts a candidate.
 *
 * @param inspection of the game as it is given
 */
record Mend(Inspection inspection, Evidence evidence, Repair repair, boolean cutShort) {

    /** The game to write, and the lines that tell a person about it. There are none if all is well with it. */
    record Decision(Inspection game, List<String> lines) {
        String report() {
            return String.join("\n  ", lines);
        }
    }

    Decision decide(Acceptance acceptance, int index) {
        // A repair looks only at the squares, and so finds no fault in a pass, a colour or a move's number.
        boolean squaresFit = repair.outcome() == Repair.Outcome.INTACT
                && (!inspection.replay().isLegal() || inspection.game().hasUnreadableMoves());
        List<Candidate> candidates = squaresFit
                ? List.of(new Candidate(evidence.asWritten().orElseThrow(), List.of(), 0, Fit.EXACT))
                : repair.candidates();
        boolean unique = squaresFit || repair.unique();
        return acceptance
                .among(candidates, unique, index)
                .map(accepted ->
                        new Decision(with(accepted), List.of("Mended: " + RepairFinding.of(accepted, evidence))))
                .orElseGet(() -> new Decision(inspection, suggestions(candidates, unique, index)));
    }

    private Inspection with(Candidate accepted) {
        WrittenGame game = inspection
                .game()
                .withMovesOf(GameFile.readOne(accepted.game().transcript()).game());
        String result = RepairFinding.resultOf(accepted, evidence);
        return Inspection.of(result == null ? game : GivenResult.applyTo(game, result, "accept"), evidence.start());
    }

    private List<String> suggestions(List<Candidate> candidates, boolean unique, int index) {
        if (repair.outcome() == Repair.Outcome.INTACT && inspection.fault() == null) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of(trouble() + verdict(unique)));
        for (int number = 1; number <= candidates.size(); number++) {
            lines.add("--accept " + Acceptance.of(index, number) + "  "
                    + RepairFinding.of(candidates.get(number - 1), evidence));
        }
        return lines;
    }

    private String trouble() {
        if (inspection.fault() != null) {
            return inspection.detail();
        }
        return inspection.replay().isFinished()
                ? "It does not end on the final board that is given."
                : "It stops after move " + inspection.game().moveCount() + ", before the end.";
    }

    private String verdict(boolean unique) {
        if (unique) {
            return " Its mend is unique.";
        }
        return repair.ranOutOfTime() || (inspection.fault() != null && repair.outcome() == Repair.Outcome.NONE)
                ? " " + RepairFinding.countOf(repair)
                : "";
    }
}
