/** The table of operations, put together from one list for each game. Wiring, and no public interface. */
@NullMarked
package games.referee.api;

import org.jspecify.annotations.NullMarked;
