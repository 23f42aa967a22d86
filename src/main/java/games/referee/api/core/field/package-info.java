/** What request and answer records may say about their fields, beyond the JDK's own types. */
@NullMarked
package games.referee.api.core.field;

import org.jspecify.annotations.NullMarked;
