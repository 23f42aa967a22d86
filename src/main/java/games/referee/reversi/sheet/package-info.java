/** The score sheet: a board with the number of each move on its square. */
@NullMarked
package games.referee.reversi.sheet;

import org.jspecify.annotations.NullMarked;
