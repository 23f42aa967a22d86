package games.referee.reversi.engine;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * The work so far on one position. It grows a step at a time, and a step that runs out of time keeps what its finished
 * parts have found. Margins that it gives out are black's.
 */
final class Analysis {
    /** Once it has looked this close to the end, it goes on with searches to the end. */
    private static final int UNSEEN_BEFORE_THE_END = 11;

    // With such a lead and so many empty squares, who wins is far quicker to prove than by how much.
    private static final int WINNER_FIRST_LEAD = 8;
    private static final int WINNER_FIRST_FROM = 21;

    private static final int ASPIRATION = 2 * Evaluator.DISC;

    private final Color mover;
    private final long own;
    private final long other;
    private final int empties;
    private final Candidates moves;

    /** By square, what a level adds to a move's value when it chooses. */
    private final int[] whims = new int[64];

    /** Of the last search that was finished, as the table counts it. */
    private int depth;

    private int estimate;

    /** Whether the last search has only shown that no move is above the estimate. */
    private boolean isOnlyACeiling;

    /** What a selective search to the end has left of the mover's hopes. */
    private int likelyMost = 64;

    private Bounds proved = new Bounds(-64, 64);
    private boolean exact;

    Analysis(Search search, Position position) {
        this(search, position, -1L);
    }

    /** Of only those legal moves that are in a set. */
    Analysis(Search search, Position position, long allowed) {
        this.mover = position.toMove().orElse(position.due());
        this.own = position.board().discsOf(mover);
        this.other = position.board().discsOf(mover.opponent());
        this.empties = position.board().emptyCount();
        this.moves = new Candidates(search, own, other, allowed);
        if (moves.count() == 0) {
            // Over, or with no move in question, and then no better than any other.
            int margin = position.board().isFinished() ? LastSquares.finalMargin(own, other) : -64;
            proved = new Bounds(margin, margin);
            exact = true;
        }
    }

    /** Makes it choose as a level does, by chance among the moves within so many eighths of the best. */
    Analysis withWhims(int width, long seed) {
        SplittableRandom random =
                new SplittableRandom(seed ^ (own * 0x9E37_79B9_7F4A_7C15L + Long.rotateLeft(other, 17)));
        for (int index = 0; index < moves.count(); index++) {
            whims[moves.squareAt(index)] = random.nextInt(width + 1);
        }
        return this;
    }

    boolean isExact() {
        return exact;
    }

    int depth() {
        return Math.min(depth, empties);
    }

    Optional<Square> move() {
        return moves.count() == 0 ? Optional.empty() : Optional.of(Square.of(moves.squareAt(0)));
    }

    /** Exact, or else the estimate within what is proved. */
    int margin() {
        int discs = Math.round((float) estimate / Evaluator.DISC);
        return mover.sign() * boundsFor(mover).clamp(Math.min(discs, likelyMost));
    }

    /** What is proved of the margin, for one side. */
    Bounds boundsFor(Color side) {
        return side == mover ? proved : new Bounds(-proved.most(), -proved.least());
    }

    /** Whether it is proved who wins, which the margin's sign then tells. */
    boolean knowsTheWinner() {
        return boundsFor(mover).tellsTheWinner();
    }

    /** Looks one move further, or once that is near the end, searches to the end with more certainty than before. */
    void advance() {
        advanceAbove(-64);
    }

    void finish() {
        while (!exact) {
            advance();
        }
    }

    /** Solves with so many empty squares or fewer, and otherwise looks so far ahead. */
    void work(int goal, int solvesFrom) {
        if (empties <= solvesFrom) {
            finish();
        } else {
            deepenTo(Math.min(goal, empties));
        }
    }

    void deepenTo(int goal) {
        while (!exact && depth < goal) {
            deepen();
        }
    }

    void deepen() {
        if (exact) {
            return;
        }
        int best = valueOfFirst();
        for (int index = 1; index < moves.count(); index++) {
            int needed = best + whims[moves.squareAt(0)] - whims[moves.squareAt(index)];
            int value = moves.valueAt(index, Math.max(-Midgame.INFINITE, needed), Midgame.INFINITE, depth, false);
            if (value > needed) {
                best = value;
                estimate = value;
                moves.promote(index);
            }
        }
        estimate = best;
        depth++;
    }

    /**
     * Looks this far ahead at once, but only for a move that does better than black's margin. It spares a review the true
     * value of moves that were rightly not played. It looks again only if it is asked for more depth or for less margin.
     */
    void lookForBetterThan(int margin, int goal) {
        // Less than half a disc more would be rounded away.
        int floor = mover.sign() * margin * Evaluator.DISC + Evaluator.DISC / 2 - 1;
        if (exact || (depth >= goal && !(isOnlyACeiling && estimate > floor))) {
            return;
        }
        int best = floor;
        int bestIndex = 0;
        for (int index = 0; index < moves.count(); index++) {
            int value = moves.valueAt(index, best, Midgame.INFINITE, Math.max(goal, depth) - 1, false);
            if (value > best) {
                best = value;
                bestIndex = index;
            }
        }
        moves.promote(bestIndex);
        estimate = best;
        isOnlyACeiling = best == floor;
        depth = Math.max(goal, depth);
    }

    /**
     * Whether a search to the end finds a move with a better outcome for the mover than black's margin has, as a draw is
     * better than a loss. That is far quicker to tell than a margin, and later estimates keep to it.
     */
    boolean changesTheOutcomeOf(int margin, Certainty certainty) {
        int outcome = Integer.signum(mover.sign() * margin);
        if (exact || outcome > 0) {
            return outcome < Integer.signum(proved.least());
        } else if (moves.test(outcome, certainty) <= outcome) {
            likelyMost = 2 * outcome;
            return false;
        }
        isOnlyACeiling = false;
        estimate = Math.max(estimate, (2 * outcome + 2) * Evaluator.DISC);
        guessAbove(2 * outcome + 2, Certainty.ROUGH);
        depth = Math.max(depth, Certainty.ROUGH.depth());
        return true;
    }

    /** Black's margin if the mover picks between these moves and one that leads to this margin. */
    int marginBeside(int margin) {
        return isOnlyACeiling ? margin : mover.sign() * Math.max(mover.sign() * margin, mover.sign() * margin());
    }

    /** Solves, unless no move in question does better than this margin, which is then given as the result. */
    void solveIfBetterThan(int margin) {
        while (!exact) {
            advanceAbove(mover.sign() * margin);
        }
    }

    private int valueOfFirst() {
        if (depth >= 4) {
            int value = moves.valueAt(0, estimate - ASPIRATION, estimate + ASPIRATION, depth, true);
            if (Math.abs(value - estimate) < ASPIRATION) {
                return value;
            }
        }
        return moves.valueAt(0, -Midgame.INFINITE, Midgame.INFINITE, depth, true);
    }

    private void advanceAbove(int floor) {
        if (depth == 0 || depth < empties - UNSEEN_BEFORE_THE_END) {
            deepen();
            return;
        }
        Certainty certainty = Certainty.after(depth, empties);
        if (certainty == Certainty.PROOF) {
            solveAbove(floor);
        } else {
            guessAbove(floor, certainty);
        }
        depth = certainty.depth();
    }

    /** Closes in as the proof does, but its bounds only move the estimate. */
    private void guessAbove(int floor, Certainty certainty) {
        Bounds likely = new Bounds(floor, 64);
        while (!likely.isExact()) {
            int probe = likely.probeNear(guess());
            likely = likely.after(probe, moves.test(probe, certainty));
            estimate = new Bounds(likely.least() * Evaluator.DISC, likely.most() * Evaluator.DISC).clamp(estimate);
        }
    }

    /** Closes in from the estimate, by tests that each move one bound. */
    private void solveAbove(int floor) {
        if (floor == -64 && Math.abs(guess()) >= WINNER_FIRST_LEAD && empties >= WINNER_FIRST_FROM) {
            prove(guess() > 0 ? 0 : -1);
        }
        while (Math.max(proved.least(), floor) < proved.most()) {
            prove(proved.and(new Bounds(floor, 64)).probeNear(guess()));
        }
        int margin = Math.max(proved.most(), floor);
        proved = new Bounds(margin, margin);
        exact = true;
    }

    private void prove(int probe) {
        proved = proved.after(probe, moves.test(probe, Certainty.PROOF));
    }

    /** Every margin is even. */
    private int guess() {
        return 2 * Math.round(estimate / (2f * Evaluator.DISC));
    }
}
