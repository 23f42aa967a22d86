/** Writes a checked game in each format that {@code convert} offers. */
@NullMarked
package games.referee.reversi.writing;

import org.jspecify.annotations.NullMarked;
