package games.referee.reversi.writing;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.ImposedOpening;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.reversi.table.Csv;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** Games as CSV, in nine columns and then one for each of their other tags. Only the last game completes the header. */
public final class TableWriter {
    private static final List<String> OWN =
            List.of("black", "white", "event", "site", "date", "round", "start", "result", "moves");
    private static final List<Fact> FACTS =
            List.of(Fact.BLACK, Fact.WHITE, Fact.EVENT, Fact.SITE, Fact.DATE, Fact.ROUND);
    /** The source's own list of columns has them cut to this too. */
    private static final int LONGEST_HEADER = 80;

    /** A game may have several tags of one name. */
    private record Column(String name, int occurrence) {}

    private record Row(List<String> own, Map<Column, String> others) {}

    private final List<Row> rows = new ArrayList<>();
    private final Set<Column> columns = new LinkedHashSet<>();

    /** Returns about how many characters it takes. */
    public int add(WrittenGame written, Game game) {
        Position start = game.start();
        String board = start.equals(Position.START)
                ? ""
                : String.join("/", Diagrams.rows(start.board())) + (start.due() == Color.BLACK ? " b" : " w");
        Ending ending = Ending.of(written, game);
        return add(
                written,
                Tags.others(written, ending),
                board,
                ending.asText().orElse("*"),
                Moves.transcript(written, game));
    }

    /** A pairing that has not been played is no game, but has its row. */
    public int addUnplayed(WrittenGame pairing) {
        return add(pairing, pairing.otherTags(), "", "", "");
    }

    public boolean hasColumnsFor(WrittenGame written) {
        return hasRoomFor(written.otherTags().size())
                || hasRoomFor(cellsOf(written.otherTags()).keySet().stream()
                        .filter(column -> !columns.contains(column))
                        .count());
    }

    /** The columns of the source come first, even the empty ones. The length is reported as it grows. */
    public String text(List<String> ofTheSource, LongConsumer length) {
        Set<Column> all = new LinkedHashSet<>();
        ofTheSource.stream()
                .map(name -> new Column(ImposedOpening.respelt(name), 1))
                .filter(column -> columns.contains(column) || (hasRoomFor(1) && columns.add(column)))
                .forEach(all::add);
        all.addAll(columns);
        StringBuilder text = new StringBuilder(Csv.writePlainly(
                Stream.concat(OWN.stream(), all.stream().map(this::headerOf)).toList()));
        for (Row row : rows) {
            List<String> cells = new ArrayList<>(row.own);
            all.forEach(column -> cells.add(row.others.getOrDefault(column, "")));
            length.accept(text.append(Csv.write(cells)).length());
        }
        return text.toString();
    }

    private int add(WrittenGame written, List<OtherTag> tags, String... startResultAndMoves) {
        List<String> own = new ArrayList<>(OWN.size());
        FACTS.forEach(fact -> own.add(written.facts().getOrDefault(fact, "")));
        Collections.addAll(own, startResultAndMoves);
        Map<Column, String> others = cellsOf(tags);
        rows.add(new Row(own, others));
        columns.addAll(others.keySet());
        return lengthOf(own) + lengthOf(others.values());
    }

    private static int lengthOf(Collection<String> cells) {
        int length = 0;
        for (String cell : cells) {
            length += cell.length() + "\"\",".length();
        }
        return length;
    }

    private boolean hasRoomFor(long more) {
        return OWN.size() + columns.size() + more <= Csv.MOST_COLUMNS;
    }

    private String headerOf(Column column) {
        Stream<String> cells = rows.stream().map(row -> row.others.getOrDefault(column, ""));
        return Csv.wouldBeRead(column.name, cells) ? "Note (" + Text.excerpt(column.name, 40) + ")" : column.name;
    }

    private static Map<Column, String> cellsOf(List<OtherTag> tags) {
        if (tags.isEmpty()) {
            return Map.of();
        }
        Map<Column, String> cells = new LinkedHashMap<>();
        Map<String, Integer> occurrences = new HashMap<>();
        for (OtherTag tag : tags) {
            String name = Text.excerpt(tag.name(), LONGEST_HEADER);
            cells.put(
                    new Column(name, occurrences.merge(name, 1, Integer::sum)),
                    tag.value().lines().map(Text::onOneLine).collect(joining("\n")));
        }
        return cells;
    }
}
