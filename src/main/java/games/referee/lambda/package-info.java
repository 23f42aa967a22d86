/** The two Funqy functions, and API Gateway's events in and out. */
@NullMarked
package games.referee.lambda;

import org.jspecify.annotations.NullMarked;
