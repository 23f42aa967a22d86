/** What only dev mode and the tests start. */
@NullMarked
package games.referee.dev;

import org.jspecify.annotations.NullMarked;
