package games.referee.reversi.engine;

import games.referee.time.Deadline;
import org.jspecify.annotations.Nullable;

/** The parts of one request's search, which share a table. Nothing in them outlives the request. */
record Search(Transpositions table, Midgame midgame, Endgame endgame, Effort effort) {

    static Search of(Evaluator evaluator, int tableBits, boolean selective) {
        return of(evaluator, tableBits, selective, new Effort());
    }

    static Search of(Evaluator evaluator, int tableBits, boolean selective, Effort effort) {
        Transpositions table = new Transpositions(tableBits);
        MoveLists lists = new MoveLists();
        Midgame midgame = new Midgame(evaluator, table, lists, effort, selective);
        ShortProofs proofs = new ShortProofs(tableBits + 1);
        Endgame endgame = new Endgame(midgame, new ShortEndgame(proofs, lists, effort), table, lists, effort);
        return new Search(table, midgame, endgame, effort);
    }

    /** Whether the work was finished in time. */
    boolean finishes(@Nullable Deadline deadline, Runnable work) {
        effort.stopAt(deadline);
        try {
            work.run();
            return true;
        } catch (Effort.OutOfTime stopped) {
            return false;
        }
    }
}
