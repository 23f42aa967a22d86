package games.referee.reversi;

/** How it is known who is to move. */
public enum Basis {
    /** The game was replayed. */
    RECORD,
    /** The caller said so. */
    GIVEN,
    /** The other side has no move. */
    ONLY_MOVER,
    /** The parity of the disc count, which holds only if nobody passed. */
    DISC_COUNT,
    /** The colour of the disc that was played last. */
    LAST_MOVE
}
