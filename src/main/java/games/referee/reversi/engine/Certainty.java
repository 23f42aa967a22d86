package games.referee.reversi.engine;

import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How much a search to the end of the game leaves out on a guess. Each takes several times as long as the one before. */
enum Certainty {
    ROUGH(3, 4, 21),
    FAIR(2, 8, 18),
    GOOD(1, 13, 20),
    PROOF(0, 0, 0);

    /** Each reaches about so many squares further in the same time. */
    private static final int SQUARES_A_STEP = 4;

    private final int stepsFromAProof;

    /** Of the {@link Spreads spread}. */
    private final int tenths;

    /** With fewer empty squares, the next one is too quick to wait for this. */
    private final int worthwhileFrom;

    Certainty(int stepsFromAProof, int tenths, int worthwhileFrom) {
        this.stepsFromAProof = stepsFromAProof;
        this.tenths = tenths;
        this.worthwhileFrom = worthwhileFrom;
    }

    /** The first that is worthwhile, of those that rank above a search of this depth. */
    static Certainty after(int depth, int empties) {
        return Stream.of(values())
                .filter(each -> each.depth() > depth && empties >= each.worthwhileFrom)
                .findFirst()
                .orElseThrow();
    }

    /** The best that costs no more with so many empty squares than a proof does with fewer. Null if none is as cheap. */
    static @Nullable Certainty asQuickAsAProofOf(int fewer, int empties) {
        return Stream.of(PROOF, GOOD, FAIR, ROUGH)
                .filter(each -> empties <= fewer + SQUARES_A_STEP * each.stepsFromAProof)
                .findFirst()
                .orElse(null);
    }

    /** How far from the goal a line has to look before it is left out, in eighths of a disc. */
    int margin(int empties) {
        return Spreads.of(Spreads.TO_THE_END, empties) * tenths / 10;
    }

    /** It ranks above any search that stops before the end. */
    int depth() {
        return Transpositions.EXACT - stepsFromAProof;
    }
}
