/** What every reader shares: a place in a text, the ways to write a move or a result, and the game so far. */
@NullMarked
package games.referee.reversi.reading;

import org.jspecify.annotations.NullMarked;
