package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Listener;
import games.referee.api.core.Selection;
import games.referee.api.core.Work;
import games.referee.api.core.problem.Refusal;
import games.referee.reversi.Game;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.record.Inspection;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes the chosen games of a file as they are read. */
final class Conversion {
    private static final int MAX_LISTED = 1_000;

    private final Export to;
    private final boolean skipsFaulty;
    private final Selection selection;
    private final Replacements replacements;
    private final String field;
    private final Work work;
    private final StringBuilder text;
    private final List<ConvertAnswer.LeftOut> skipped = new ArrayList<>();
    private int gameCount;
    private int skippedCount;

    /** The file came in this field of the request. */
    Conversion(ConvertRequest request, String field, Work work) {
        this.to = request.to();
        this.skipsFaulty = requireNonNullElse(request.skipFaulty(), false);
        this.selection = new Selection(request.games(), request.player());
        this.replacements = new Replacements(request.replace());
        this.field = field;
        this.work = work;
        this.text = new StringBuilder(to.header());
        work.listener().progress(() -> gameCount + " games");
    }

    void add(Entry entry) {
        if (!selection.takesNext(entry.game().players())) {
            return;
        }
        Inspection inspection = Inspection.of(replacements.applyTo(entry.game(), selection.index()));
        Game game = inspection.replay().game();
        if (inspection.fault() == null && to.obstacle(game).isEmpty()) {
            work.limits()
                    .checkAnswer(text.append(to.write(inspection.game(), game)).length());
            gameCount++;
        } else if (skipsFaulty) {
            skip(entry, inspection);
        } else {
            throw refusal(entry, inspection, replacements.fieldFor(selection.index()));
        }
    }

    ConvertAnswer answer(GameFile source) {
        selection.checkThatItChose();
        replacements.checkThatAllAreWithin(source.gameCount());
        return new ConvertAnswer(source.format(), gameCount, skippedCount, skipped, text.toString());
    }

    private void skip(Entry entry, Inspection inspection) {
        Supplier<String> detail =
                () -> inspection.fault() == null ? "It " + obstacleTo(inspection) : inspection.detail();
        if (++skippedCount <= MAX_LISTED) {
            skipped.add(new ConvertAnswer.LeftOut(selection.index(), detail.get()));
        }
        work.listener()
                .leftOut(() -> new Listener.Remark(
                        entry.source().member(),
                        entry.line(),
                        "game " + entry.source().number() + " is left out: " + detail.get()));
    }

    private Refusal refusal(Entry entry, Inspection inspection, @Nullable String replacedIn) {
        String game = "Game " + entry.source().number()
                + (entry.source().member() == null
                        ? ""
                        : " of " + Text.quote(entry.source().member()))
                + (entry.line() == null ? "" : ", in line " + entry.line() + ",");
        String cause = inspection.fault() == null
                ? obstacleTo(inspection)
                : "is faulty" + (replacedIn == null ? ". " : " as it is replaced. ") + inspection.detail();
        return Faults.refusal(
                inspection,
                requireNonNullElse(replacedIn, field),
                name -> game + " " + cause + " With " + name.of("skipFaulty") + ", such games are left out.");
    }

    private String obstacleTo(Inspection inspection) {
        return "cannot be written: " + to.obstacle(inspection.replay().game()).orElseThrow() + ".";
    }
}
