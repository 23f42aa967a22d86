package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Answer;
import games.referee.api.core.Joiner;
import games.referee.api.core.Listener;
import games.referee.api.core.Rewriter;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.record.Inspection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Repairs the command line's files into one. Each game stays as it is unless its mend is accepted, and the others are suggested. */
final class Mending implements Joiner.Joint<Answer> {
    private final RepairRequest flags;
    private final Rewriter.Input input;
    private final Work work;
    private final Acceptance acceptance;
    private final Conversion conversion;
    private final Set<Integer> accepted = new HashSet<>();

    Mending(RepairRequest flags, Rewriter.Input input, Work work) {
        if (flags.to() == Export.SAME && input.severalFiles()) {
            throw ProblemCode.INVALID_FIELD.refusal("to", "--to same gives one file back, so name only one.");
        }
        this.flags = flags;
        this.input = input;
        this.work = work;
        this.acceptance = requireNonNullElse(flags.accept(), Acceptance.NONE);
        this.conversion = new Conversion(
                requireNonNull(flags.to()),
                new Omissions(requireNonNull(flags.to()), flags.skipFaulty(), work.listener()),
                work);
    }

    @Override
    public void add(String file, Binary bytes) {
        conversion.read(
                input.severalFiles() ? file : null,
                new Upload(null, bytes, flags.hints()),
                input.selection().takesAll(),
                this::add);
    }

    @Override
    public Answer answer() {
        input.selection().checkThatItChose();
        acceptance.checkThatAllAre(accepted::contains);
        return conversion.answer().asAFile();
    }

    private void add(Entry entry) {
        boolean chosen = input.selection().takesNext(entry.game().players());
        int index = input.selection().index();
        if (chosen) {
            Mend.Decision decision = decide(entry, index);
            tell(entry, decision);
            conversion.add(entry, index, decision.game(), true);
        } else if (flags.to() == Export.SAME) {
            conversion.add(entry, index, Inspection.of(entry.game()), true);
        }
    }

    private Mend.Decision decide(Entry entry, int index) {
        if (acceptance.choices().containsKey(index)) {
            accepted.add(index);
        }
        Inspection inspection = flags.inspect(GivenGame.of(entry, flags.board(), flags.toMove()));
        if (inspection.game().moveCount() > 0
                && RepairRequest.beyondRepair(inspection.game()).isEmpty()) {
            // Each game has a budget of its own.
            return flags.mend(inspection, Work.start(work.door(), work.limits(), Listener.NOBODY))
                    .decide(acceptance, index);
        }
        acceptance.among(List.of(), false, index);
        return new Mend.Decision(inspection, inspection.fault() == null ? List.of() : List.of(inspection.detail()));
    }

    private void tell(Entry entry, Mend.Decision decision) {
        Supplier<Listener.Remark> remark =
                () -> Faults.remarkOn(entry, input.selection().index(), decision.report());
        if (decision.game().fault() != null) {
            work.listener().fault(remark);
        } else if (!decision.lines().isEmpty()) {
            work.listener().remark(remark);
        }
    }
}
