package games.referee.reversi.engine;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.pattern.WeightFile;

/** How likely the disc count is to name the right side, by a logistic model of what passes leave on a board. */
public final class TurnEstimate {
    /** Signed bytes with no header: for each phase, the tables in the order of {@link TurnFeatures}. */
    static final String RESOURCE = "turn.bin";

    /** A weight is this fraction of a unit of log-odds. */
    static final int SCALE = 48;

    /** No game has a pass with fewer discs on the board. */
    static final int FIRST_PASS = 12;

    private TurnEstimate() {}

    /** For a board on which both sides have a move. Only where no pass is possible is it certain. */
    public static double chanceThatTheCountIsRight(Board board) {
        if (Long.bitCount(board.occupied()) < FIRST_PASS) {
            return 1;
        }
        Color counted = board.dueByDiscCount();
        int[] picked = new int[TurnFeatures.COUNT];
        new TurnFeatures().pick(board.discsOf(counted), board.discsOf(counted.opponent()), picked);
        int logOdds = 0;
        for (int weight : picked) {
            logOdds += Trained.WEIGHTS[weight];
        }
        return 1 / (1 + Math.exp((double) -logOdds / SCALE));
    }

    private static final class Trained {
        static final byte[] WEIGHTS = WeightFile.read(TurnEstimate.class, RESOURCE, TurnFeatures.WEIGHTS);
    }
}
