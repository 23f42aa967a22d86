/** The requests and answers of the {@code rpsls} function. */
@NullMarked
package games.referee.api.rpsls;

import org.jspecify.annotations.NullMarked;
