/** The contract, once for all doors: the table of operations, raw bodies, batches, limits and problems. */
@NullMarked
package games.referee.api;

import org.jspecify.annotations.NullMarked;
