/** Rows under a header, with a game in each, for CSV and workbooks alike. */
@NullMarked
package games.referee.reversi.table;

import org.jspecify.annotations.NullMarked;
