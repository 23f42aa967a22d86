/** The grammar of what people type: it says what each line is, and then groups the lines into games. */
@NullMarked
package games.referee.reversi.typed;

import org.jspecify.annotations.NullMarked;
