/** JSON in and out: bounded parsing, strict binding to records, and writing. */
@NullMarked
package games.referee.api.core.json;

import org.jspecify.annotations.NullMarked;
