/** Retrograde analysis: finds a game that reaches a board, or proves that there is none. */
@NullMarked
package games.referee.reversi.retro;

import org.jspecify.annotations.NullMarked;
