/** Suggests what was really played where a record is damaged. It never changes a record. */
@NullMarked
package games.referee.reversi.repair;

import org.jspecify.annotations.NullMarked;
