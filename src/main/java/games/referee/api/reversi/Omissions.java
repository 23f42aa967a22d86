package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Listener;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Spelling;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.record.Inspection;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a new file would lack. A game is a refusal, unless the caller allows it to be left out, and is then reported. */
final class Omissions {
    private static final int MAX_LISTED = 1_000;

    private final Export to;
    private final boolean allowed;
    private final Listener listener;
    private final List<ConvertAnswer.LeftOut> games = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private int gameCount;

    Omissions(Export to, @Nullable Boolean skipFaulty, Listener listener) {
        this.to = to;
        this.allowed = requireNonNullElse(skipFaulty, false);
        this.listener = listener;
    }

    /** The game came in this field of the request, or its correction did. */
    void faulty(Entry entry, int index, Inspection inspection, String field, boolean replaced) {
        Supplier<String> cause =
                () -> nameOf(entry) + " is faulty" + (replaced ? " as it is replaced. " : ". ") + inspection.detail();
        if (to == Export.SAME) {
            // No game can be taken out of the user's own file.
            throw Faults.refusal(inspection, field, name -> cause.get());
        } else if (!allowed) {
            throw Faults.refusal(inspection, field, withTheWayOn(cause.get()));
        }
        leaveOut(entry, index, inspection::detail);
    }

    /** The cause completes "It". */
    void unfit(Entry entry, int index, String cause) {
        if (!allowed) {
            throw ProblemCode.UNREADABLE.refusal("to", withTheWayOn(nameOf(entry) + " " + cause));
        }
        leaveOut(entry, index, () -> "It " + cause);
    }

    /** Of something that counts, and is no game. */
    void loss(String detail) {
        if (!allowed) {
            throw ProblemCode.UNREADABLE.refusal(
                    "to", name -> detail + " With " + name.of("skipFaulty") + ", it is written all the same.");
        }
        note(detail);
    }

    /** It may go into a header, and so has nothing of the user's text. */
    void note(String sentence) {
        notes.add(sentence);
        listener.remark(() -> new Listener.Remark(null, null, sentence));
    }

    int gameCount() {
        return gameCount;
    }

    List<ConvertAnswer.LeftOut> games() {
        return games;
    }

    List<String> notes() {
        return notes;
    }

    private static String nameOf(Entry entry) {
        return "Game " + entry.source().number()
                + (entry.source().member() == null
                        ? ""
                        : " of " + Text.quote(entry.source().member()))
                + (entry.line() == null ? "" : ", in line " + entry.line() + ",");
    }

    private void leaveOut(Entry entry, int index, Supplier<String> detail) {
        if (++gameCount <= MAX_LISTED) {
            games.add(new ConvertAnswer.LeftOut(index, detail.get()));
        }
        listener.remark(() -> new Listener.Remark(
                entry.source().member(),
                entry.line(),
                Listener.Remark.nameOf(entry.source().number(), index) + " is left out: " + detail.get()));
    }

    private static Function<Spelling, String> withTheWayOn(String cause) {
        return name -> cause + " With " + name.of("skipFaulty") + ", such games are left out.";
    }
}
