/** The engine's side of the Go Text Protocol, version 2, as Othello's boards and match runners speak it. */
@NullMarked
package games.referee.gtp;

import org.jspecify.annotations.NullMarked;
