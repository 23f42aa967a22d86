/** Deadlines for searches. */
@NullMarked
package games.referee.time;

import org.jspecify.annotations.NullMarked;
