/** The entry point, which picks a door. */
@NullMarked
package games.referee;

import org.jspecify.annotations.NullMarked;
