/**
 * Who wins from here: an exact solver, and a search on a learned estimate. Inside, a position is two bitboards,
 * {@code own} for the side that is due and {@code other}, and a value counts for that side.
 */
@NullMarked
package games.referee.reversi.engine;

import org.jspecify.annotations.NullMarked;
