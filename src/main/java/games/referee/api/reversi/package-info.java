/** The requests and answers of the {@code reversi} function. */
@NullMarked
package games.referee.api.reversi;

import org.jspecify.annotations.NullMarked;
