/** Boards and game records as people write them: one class for each format. */
@NullMarked
package games.referee.reversi.notation;

import org.jspecify.annotations.NullMarked;
