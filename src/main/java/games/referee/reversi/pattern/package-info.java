/** Groups of squares that index tables of learned weights, and the files that hold those weights. */
@NullMarked
package games.referee.reversi.pattern;

import org.jspecify.annotations.NullMarked;
