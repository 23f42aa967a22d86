/** The rules of Reversi, as immutable values on bitboards. */
@NullMarked
package games.referee.reversi;

import org.jspecify.annotations.NullMarked;
