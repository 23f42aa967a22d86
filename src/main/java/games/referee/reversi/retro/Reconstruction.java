package games.referee.reversi.retro;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Move;
import games.referee.reversi.Occupancy;
import games.referee.reversi.Position;
import games.referee.reversi.retro.Verdict.Reachable;
import games.referee.reversi.retro.Verdict.Unknown;
import games.referee.reversi.retro.Verdict.Unreachable;
import games.referee.time.Deadline;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the game behind a board with ever wider beams, and for a proof that there is none. The order of the
 * attempts is fixed, so the same question gets the same game however much time it is given.
 */
public final class Reconstruction {
    /** A verdict, and where it is about one side, what is settled about the other side being to move. */
    public record Finding(Verdict verdict, @Nullable Verdict otherSide) {}

    private static final int FIRST_WIDTH = 16;
    private static final int GROWTH = 3;

    /** Bounds the memory, at about 35 MB. */
    private static final int LAST_WIDTH = 104_976;

    /** Most real boards are found before this width, and are spared the proof by order. */
    private static final int WIDTH_FOR_ORDER_PROOF = 144;

    /** The side that the disc count does not suggest gets a beam this many times narrower. */
    private static final int HANDICAP = 9;

    private static final int WIDTH_FOR_OTHER_SIDE = 256;

    private final Board board;
    private final boolean allowPasses;
    private final Deadline deadline;
    private final Beam beam;

    /** Why a side cannot be the one to move. */
    private final Map<Color, String> refuted = new EnumMap<>(Color.class);

    private Reconstruction(Board board, boolean allowPasses, Deadline deadline) {
        this.board = board;
        this.allowPasses = allowPasses;
        this.deadline = deadline;
        this.beam = new Beam(Weights.trained(), allowPasses, deadline);
    }

    /** Judges a board on which {@code toMove}, or with null either side, is to place the next disc, if anyone is. */
    public static Finding of(Board board, @Nullable Color toMove, boolean allowPasses, Deadline deadline) {
        Reconstruction reconstruction = new Reconstruction(board, allowPasses, deadline);
        Color due = board.dueByDiscCount();
        if (board.isFinished()) {
            return new Finding(reconstruction.judge(List.of(due)), null);
        }
        Verdict verdict = reconstruction.judge(toMove == null ? List.of(due, due.opponent()) : List.of(toMove));
        Color side =
                verdict instanceof Reachable found ? found.game().end().toMove().orElseThrow() : toMove;
        return new Finding(verdict, side == null ? null : reconstruction.glanceAt(side.opponent()));
    }

    private Verdict judge(List<Color> sides) {
        Occupancy.refute(board.occupied()).or(() -> FlipProof.refute(board)).ifPresent(this::refuteBothSides);
        for (Color side : Color.values()) {
            TurnProof.refute(board, side, allowPasses).ifPresent(reason -> refuted.putIfAbsent(side, reason));
        }
        for (int width = FIRST_WIDTH; width <= LAST_WIDTH && isWorthGoingOn(sides); width *= GROWTH) {
            if (width == WIDTH_FOR_ORDER_PROOF) {
                OrderProof.refute(board, deadline).ifPresent(this::refuteBothSides);
            }
            Optional<Game> game = search(sides, width);
            if (game.isPresent()) {
                return new Reachable(game.get());
            }
        }
        return refuted.keySet().containsAll(sides)
                ? new Unreachable(sides.stream().map(refuted::get).distinct().collect(joining(" ")))
                : new Unknown();
    }

    private boolean isWorthGoingOn(List<Color> sides) {
        return !refuted.keySet().containsAll(sides) && !deadline.hasPassed();
    }

    private Optional<Game> search(List<Color> sides, int fullWidth) {
        int width = fullWidth;
        for (Color side : sides) {
            if (!refuted.containsKey(side) && width >= FIRST_WIDTH) {
                Beam.Ending ending = beam.search(board, side, width);
                if (ending instanceof Beam.Found found) {
                    return Optional.of(replayed(found.moves(), side));
                }
                learnFrom(ending, side);
                width = refuted.containsKey(side) ? width : width / HANDICAP;
            }
        }
        return Optional.empty();
    }

    /** What a moment's work settles about a side that was not asked for. */
    private Verdict glanceAt(Color side) {
        if (!refuted.containsKey(side)) {
            learnFrom(beam.searchEverything(board, side, WIDTH_FOR_OTHER_SIDE), side);
        }
        String reason = refuted.get(side);
        return reason == null ? new Unknown() : new Unreachable(reason);
    }

    private void learnFrom(Beam.Ending ending, Color side) {
        if (ending instanceof Beam.Exhausted exhausted) {
            refuted.put(side, TurnProof.exhausted(board, side, allowPasses, exhausted.movesBack()));
        }
    }

    private void refuteBothSides(String reason) {
        refuted.put(Color.BLACK, reason);
        refuted.put(Color.WHITE, reason);
    }

    /** The search is not trusted: the ordinary rules have the last word. */
    private Game replayed(List<Move> moves, Color side) {
        Game game = Game.replay(Position.START, moves);
        boolean endsRight =
                game.end().board().equals(board) && game.end().toMove().orElse(side) == side;
        if (!endsRight || (!allowPasses && game.passCount() > 0)) {
            throw new IllegalStateException("The search gave " + game.transcript() + ", which is not what was asked");
        }
        return game;
    }
}
