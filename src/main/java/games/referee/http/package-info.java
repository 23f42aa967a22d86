/** The local HTTP door, for dev mode and the packaged server. The native image leaves it out. */
@NullMarked
package games.referee.http;

import org.jspecify.annotations.NullMarked;
