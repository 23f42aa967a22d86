/** Writes games in each format that {@code convert} offers, and corrections into the user's own file. */
@NullMarked
package games.referee.reversi.writing;

import org.jspecify.annotations.NullMarked;
