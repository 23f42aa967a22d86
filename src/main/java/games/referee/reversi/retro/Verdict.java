package games.referee.reversi.retro;

import games.referee.reversi.Game;

/** Whether some game from the standard start reaches a board. */
public sealed interface Verdict {
    record Reachable(Game game) implements Verdict {}

    /** Proved, by the argument in {@code reason}. */
    record Unreachable(String reason) implements Verdict {}

    /** The search stopped with neither a game nor a proof. */
    record Unknown() implements Verdict {}
}
