package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.Joiner;
import games.referee.api.core.Limits;
import games.referee.api.core.Listener;
import games.referee.api.core.Selection;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.SkippedLine;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.Tournament;
import games.referee.reversi.season.Season;
import games.referee.reversi.season.Standings;
import games.referee.reversi.season.Where;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands the chosen games of a request's files to a season as they are read. */
final class Scoring implements Joiner.Joint<StandingsAnswer> {
    // A season is held in memory. So much fits beside a request over the network, and a larger body gets more.
    private static final int MOST_GAMES = 100_000;
    static final int MOST_NAMES = 10_000;

    private final StandingsRequest request;
    private final Work work;
    private final Selection selection;
    private final Replacements replacements;
    private final Withdrawals withdrawals;
    private final Season season;
    private int gameCount;

    Scoring(StandingsRequest request, Work work) {
        this.request = request;
        this.work = work;
        this.selection = new Selection(request.games(), null);
        this.replacements = new Replacements(request.replace());
        this.withdrawals = new Withdrawals(request.withdrawn());
        this.season = new Season(withdrawals::has);
        Double brightwell = request.brightwell();
        if (brightwell != null && !Tournament.isACoefficient(brightwell)) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    "brightwell", name -> name.of("brightwell") + " must be a number from 0 to 1000, such as 6.");
        }
        work.listener().progress(() -> gameCount + " games");
    }

    @Override
    public void add(String name, Binary file) {
        add(name, new Upload(null, file, request.hints()));
    }

    /** The name is null if there is only this file. */
    void add(@Nullable String name, Upload upload) {
        upload.read(work.limits(), entry -> add(name, entry), line -> skip(name, line));
    }

    @Override
    public StandingsAnswer answer() {
        selection.checkThatItChose();
        replacements.checkThatAllAreWithin(selection.index());
        Standings standings = season.close(request.brightwell());
        withdrawals.checkThatAllAreAmong(standings.players());
        StandingsAnswer answer = StandingsAnswer.of(standings);
        answer.doubts()
                .forEach(doubt -> tell(
                        doubt.file(),
                        doubt.line(),
                        (doubt.game() == null
                                        ? ""
                                        : Listener.Remark.nameOf(doubt.game(), requireNonNull(doubt.index())) + ": ")
                                + doubt.detail()));
        if (answer.doubtCount() > answer.doubts().size()) {
            tell(null, null, "There are " + answer.doubtCount() + " doubts in all.");
        }
        if (answer.playOffCount() > 0) {
            work.listener()
                    .note(() -> answer.playOffCount()
                            + (answer.playOffCount() == 1
                                    ? " game is a play-off, and does"
                                    : " games are play-offs, and do")
                            + " not count.");
        }
        return answer;
    }

    private void add(@Nullable String name, Entry entry) {
        if (!selection.takesNext(List.of())) {
            return;
        }
        int index = selection.index();
        season.add(
                Inspection.of(replacements.applyTo(entry.game(), index)),
                new Where(
                        pathOf(name, entry.source().member()),
                        entry.line(),
                        entry.source().number(),
                        index));
        int scale = work.limits().bodyBytes() / Limits.NETWORK.bodyBytes();
        if (++gameCount > scale * MOST_GAMES || season.nameCount() > scale * MOST_NAMES) {
            throw ProblemCode.TOO_LARGE.refusal("Standings take up to " + scale * MOST_GAMES + " games here, and "
                    + scale * MOST_NAMES + " players and events together.");
        }
    }

    /** What has not been played is no game, and so is among no choice of games. */
    private void skip(@Nullable String name, SkippedLine line) {
        Where where = new Where(pathOf(name, line.member()), line.line(), null, null);
        if (line.players().isEmpty() && line.line() == null) {
            season.addUnread(line.text(), where);
        } else if (!line.players().isEmpty() && request.games() == null) {
            season.addUnplayed(line.players(), line.mayBeATitle(), where);
        }
    }

    private void tell(@Nullable String file, @Nullable Integer line, String text) {
        work.listener().fault(() -> new Listener.Remark(file, line, text));
    }

    static @Nullable String pathOf(@Nullable String name, @Nullable String member) {
        return name == null ? member : member == null ? name : name + "/" + member;
    }
}
