/** The front door for boards and files of games: it picks the reader, and numbers what that finds. */
@NullMarked
package games.referee.reversi.notation;

import org.jspecify.annotations.NullMarked;
