/** Refusals, as RFC 9457 problems. */
@NullMarked
package games.referee.api.core.problem;

import org.jspecify.annotations.NullMarked;
