/** What all operations share at every door: calls, batches, bodies, budgets and limits. It knows neither game. */
@NullMarked
package games.referee.api.core;

import org.jspecify.annotations.NullMarked;
