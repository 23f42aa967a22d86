package games.referee.api.reversi;

import games.referee.api.core.Listener;
import games.referee.api.reversi.AuditAnswer.Fault;
import games.referee.api.reversi.AuditAnswer.FaultCode;
import games.referee.api.reversi.AuditAnswer.Listing;
import games.referee.api.reversi.AuditAnswer.WrongResult;
import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.GameRecord;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Format;
import games.referee.reversi.notation.UnreadableException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Tallies the games of a file as they are read. */
final class Audit {
    private static final int MAX_LISTED = 1_000;

    private final List<Fault> faults = new ArrayList<>();
    private final List<Listing> unfinished = new ArrayList<>();
    private final Listener listener;
    private int gameCount;
    private int faultCount;
    private int unfinishedCount;

    Audit(Listener listener) {
        this.listener = listener;
        listener.progress(() -> gameCount + " games");
    }

    void check(Entry entry) {
        gameCount++;
        try {
            GameRecord written = entry.toRecord();
            Board end = written.replay().end().board();
            if (end.isFinished()) {
                written.wrongResult(end.discCount())
                        .ifPresent(wrong -> add(() -> fault(entry, wrong, end.discCount())));
            } else if (++unfinishedCount <= MAX_LISTED) {
                unfinished.add(listing(entry));
            }
        } catch (UnreadableException e) {
            add(() -> new Fault(listing(entry), FaultCode.UNREADABLE, e.detail(), null, null));
        } catch (IllegalMoveException e) {
            add(() -> new Fault(
                    listing(entry), FaultCode.ILLEGAL_MOVE, IllegalMoves.detailOf(e), IllegalMoves.fieldsOf(e), null));
        }
    }

    AuditAnswer answer(Format format) {
        listener.totals(List.of(
                new Listener.Count("game", gameCount),
                new Listener.Count("fault", faultCount),
                new Listener.Count("unfinished game", unfinishedCount)));
        return new AuditAnswer(format, gameCount, faultCount, unfinishedCount, faults, unfinished);
    }

    private void add(Supplier<Fault> fault) {
        if (++faultCount <= MAX_LISTED) {
            faults.add(fault.get());
        }
        listener.fault(() -> fault.get().asRemark());
    }

    private Fault fault(Entry entry, Result recorded, Score discs) {
        Score score = discs.withEmptySquares();
        String detail = "The recorded result is " + recorded.text() + ", but the game ends " + score
                + (score.equals(discs) ? "." : " (" + discs + " in discs).");
        return new Fault(
                listing(entry),
                FaultCode.WRONG_RESULT,
                detail,
                null,
                new WrongResult(recorded.text(), score.toString()));
    }

    private Listing listing(Entry entry) {
        return new Listing(gameCount, entry.line(), entry.nameOf(Color.BLACK), entry.nameOf(Color.WHITE));
    }
}
