/** Decoding and quoting the text that people send. */
@NullMarked
package games.referee.text;

import org.jspecify.annotations.NullMarked;
