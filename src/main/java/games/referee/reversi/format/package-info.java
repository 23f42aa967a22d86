/** What programs write. Each format says for itself where a game starts and ends, so nothing here guesses. */
@NullMarked
package games.referee.reversi.format;

import org.jspecify.annotations.NullMarked;
