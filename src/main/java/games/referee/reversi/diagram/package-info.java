/** Boards, as people and programs write them. */
@NullMarked
package games.referee.reversi.diagram;

import org.jspecify.annotations.NullMarked;
