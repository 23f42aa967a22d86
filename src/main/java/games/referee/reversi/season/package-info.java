/** Players, how each of their games counts, and the standings. It knows neither the engine nor any format. */
@NullMarked
package games.referee.reversi.season;

import org.jspecify.annotations.NullMarked;
