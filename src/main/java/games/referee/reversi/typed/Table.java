package games.referee.reversi.typed;

import games.referee.reversi.reading.Cursor;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rows under a header, with a game in each. */
record Table(Header header) {
    /** A part of a big collection has lost its header, and only a -1 shows that a column is the winner. */
    private static final Pattern WHITE_WINS = Pattern.compile("(?im)^(\\d++[,;\\t])?-1([,;\\t])[a-h][1-8]");

    static @Nullable Table ofWinners(String text) {
        Matcher row = WHITE_WINS.matcher(text).region(0, Math.min(text.length(), 8192));
        if (!text.contains("-1") || !row.find()) {
            return null;
        }
        List<Role> roles = List.of(Role.REMARK, Role.WINNER, Role.MOVES);
        return new Table(new Header(row.group(2).charAt(0), roles.subList(row.group(1) == null ? 1 : 0, 3)));
    }

    /** The table that a line heads, if it does. The cursor stands at the end of the line. */
    static @Nullable Table headedBy(Words line, Cursor cursor, boolean inATable) {
        Header header = Header.in(line);
        if (header == null || header.known() > 1 || header.has(Role.MOVES)) {
            return header == null ? null : new Table(header);
        }
        // One label may be a word of a sentence, or a row's winner, so the next line has to bear it out.
        Cursor.Spot spot = cursor.spot();
        cursor.skipBlanks();
        List<String> next = header.cellsOf(cursor.takeLine());
        cursor.backTo(spot);
        boolean borneOut = next.size() == header.roles().size() && next.stream().anyMatch(MoveLine::holdsMoves);
        return borneOut && !inATable ? new Table(header) : null;
    }

    /**
     * Steps over a row, if one starts in the cursor's line.
     *
     * @param underARow whether the line before it was a row too
     */
    @Nullable
    Line takeRow(Cursor cursor, boolean underARow) {
        Cursor.Spot spot = cursor.spot();
        cursor.backOverIndent();
        String text = Csv.takeRow(cursor, header.separator());
        List<String> cells = text.indexOf(header.separator()) < 0 ? List.of() : header.cellsOf(text);
        boolean fits = cells.size() > 1
                && (header.separator() != ' ' || cells.size() == header.roles().size());
        Line line = fits ? new Row(header, text, cells, spot.line()).read(underARow) : null;
        if (line == null) {
            cursor.backTo(spot);
        }
        return line;
    }
}
