package games.referee.reversi.writing;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.record.Place;
import games.referee.reversi.record.Place.Cell;
import games.referee.reversi.record.Place.Span;
import games.referee.reversi.record.Places;
import games.referee.text.Splice;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A correction to a row of the user's own table. What its cells held goes into one added column. */
final class RowPatch {
    private static final Pattern UNDERLINE = Pattern.compile("\\R[-:| ]++(?=\\R)");

    private final String text;
    private final Correction correction;
    private final Cell any;
    private final List<Span> row;
    private final SortedMap<Integer, String> changed = new TreeMap<>();

    /** The cell is any of that row. */
    RowPatch(String text, Correction correction, Cell any) {
        this.text = text;
        this.correction = correction;
        this.any = any;
        this.row = cellsAt(any.row());
    }

    List<Splice> splices() {
        Places places = correction.before().places();
        List<Integer> ofMoves = places.moves().stream().map(RowPatch::columnOf).toList();
        List<Integer> ofResults = places.results().stream()
                .map(result -> columnOf(result.place()))
                .toList();
        if (correction.changesMoves()) {
            putMoves(ofMoves);
        }
        if (correction.changesResult()) {
            putResult(places.results(), ofResults);
        }
        // A result may follow the moves in their cell, and has to if it has no column.
        if (ofMoves.size() == 1
                && (ofResults.contains(ofMoves.get(0)) || (ofResults.isEmpty() && correction.changesResult()))) {
            changed.put(
                    ofMoves.get(0),
                    (correction.movesLike("") + " "
                                    + correction.ending().asText().orElse(""))
                            .strip());
        }
        String moves = ofMoves.stream().map(this::valueOf).collect(joining(" "));
        return withNote(correction.asWritten(moves, ofResults.stream().map(this::valueOf)));
    }

    /** Several cells hold the same game, or else a move each. */
    private void putMoves(List<Integer> columns) {
        if (columns.size() < 2 || valueOf(columns.get(0)).length() > "pass".length()) {
            columns.forEach(column -> changed.put(column, correction.movesLike(valueOf(column))));
            return;
        }
        String moves = correction.movesLike(valueOf(columns.get(0)));
        columns.forEach(column -> changed.put(column, ""));
        for (int at = 0, column = columns.get(0); at < moves.length(); at += 2, column++) {
            if (columns.contains(column) || valueOf(column).isEmpty()) {
                changed.put(column, moves.substring(at, at + 2));
            }
        }
    }

    /** Of the cells that were left empty beside a result, only that of the reason is filled. */
    private void putResult(List<Places.OfResult> places, List<Integer> columns) {
        Restatement result =
                new Restatement(correction, columns.stream().map(this::valueOf).toList());
        Optional<String> reason = result.reasonWithoutAPlace();
        for (int index = 0; index < columns.size(); index++) {
            Places.Part part = places.get(index).part();
            if (!valueOf(columns.get(index)).isEmpty()
                    || part == Places.Part.REASON
                    || correction.before().recorded() == null) {
                boolean takesTheReason =
                        reason.isPresent() && (part == Places.Part.WHOLE || part == Places.Part.WINNER);
                changed.put(
                        columns.get(index),
                        takesTheReason ? correction.ending().asText().orElseThrow() : result.at(index));
                reason = reason.filter(any -> !takesTheReason);
            }
        }
    }

    private List<Splice> withNote(String asWritten) {
        List<Span> header = cellsAt(any.header());
        List<String> names = header.stream().map(this::valueOf).toList();
        // Markdown closes a row with a bar, so that its last cell is none.
        boolean barred = any.separator() == '|' && names.get(names.size() - 1).isEmpty();
        List<Splice> splices = new ArrayList<>();
        int column = names.indexOf(Tags.AS_WRITTEN);
        if (column < 0) {
            column = names.size() - (barred ? 1 : 0);
            int end = header.get(header.size() - 1).to();
            splices.add(Splice.insert(end, barred ? " " + Tags.AS_WRITTEN + " |" : any.separator() + Tags.AS_WRITTEN));
            Matcher underline = UNDERLINE.matcher(text).region(end, text.length());
            if (barred && underline.lookingAt()) {
                splices.add(Splice.insert(underline.end(), " --- |"));
            }
        }
        changed.put(column, valueOf(column).isEmpty() ? asWritten : valueOf(column) + "; " + asWritten);
        StringBuilder tail = new StringBuilder();
        int width = row.size();
        for (Map.Entry<Integer, String> cell : changed.entrySet()) {
            if (cell.getKey() >= row.size()) {
                tail.append(String.valueOf(any.separator()).repeat(cell.getKey() + 1 - width))
                        .append(quoted(cell.getValue(), false));
                width = cell.getKey() + 1;
            } else if (!cell.getValue().equals(valueOf(cell.getKey()))) {
                Span old = trimmed(row.get(cell.getKey()));
                splices.add(
                        new Splice(old.from(), old.to(), quoted(cell.getValue(), text.startsWith("\"", old.from()))));
            }
        }
        splices.add(Splice.insert(
                row.get(row.size() - 1).to(), tail + (barred && column >= row.size() - 1 ? " |" : "")));
        return splices;
    }

    /** The library that reads a row does not say where its cells stand. */
    private List<Span> cellsAt(int start) {
        List<Span> cells = new ArrayList<>();
        int from = start;
        boolean quoted = false;
        for (int at = start; ; at++) {
            char c = at == text.length() ? '\n' : text.charAt(at);
            if (c == '"' && text.charAt(Text.skipBlanks(text, from)) == '"') {
                quoted = !quoted;
            } else if (at == text.length() || (!quoted && (c == any.separator() || Text.isLineEnd(c)))) {
                cells.add(new Span(from, at));
                from = at + 1;
                if (c != any.separator()) {
                    return cells;
                }
            }
        }
    }

    private Span trimmed(Span cell) {
        int from = Math.min(cell.to(), Text.skipBlanks(text, cell.from()));
        return new Span(from, from + Text.strip(text.substring(from, cell.to())).length());
    }

    private String valueOf(int column) {
        return column < row.size() ? valueOf(row.get(column)) : "";
    }

    private String valueOf(Span cell) {
        String written = Text.strip(text.substring(cell.from(), cell.to()));
        return written.length() > 1 && written.startsWith("\"")
                ? written.substring(1, written.length() - 1).replace("\"\"", "\"")
                : written;
    }

    private String quoted(String value, boolean anyway) {
        return anyway || value.chars().anyMatch(c -> c == '"' || c == any.separator() || Text.isLineEnd((char) c))
                ? "\"" + value.replace("\"", "\"\"") + "\""
                : value;
    }

    private static int columnOf(Place place) {
        return ((Cell) place).column();
    }
}
