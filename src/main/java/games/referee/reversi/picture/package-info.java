/** Draws boards, without AWT: a scene of a few kinds of figure, as SVG or as PNG. */
@NullMarked
package games.referee.reversi.picture;

import org.jspecify.annotations.NullMarked;
