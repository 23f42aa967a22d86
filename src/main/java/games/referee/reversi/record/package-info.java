/** One game as it is written, and the check of it against the rules. */
@NullMarked
package games.referee.reversi.record;

import org.jspecify.annotations.NullMarked;
