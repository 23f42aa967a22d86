/** What only the native image needs. On the JVM, nothing here is loaded. */
@NullMarked
package games.referee.image;

import org.jspecify.annotations.NullMarked;
