/** What people type. {@link Lines} says what each line is, and {@link Season} then groups the lines into games. */
@NullMarked
package games.referee.reversi.typed;

import org.jspecify.annotations.NullMarked;
