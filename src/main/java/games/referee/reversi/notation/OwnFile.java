package games.referee.reversi.notation;

import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.table.Csv;
import games.referee.reversi.writing.Correction;
import games.referee.reversi.writing.Patch;
import games.referee.text.Splice;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The user's own text with corrections. It is read again before it is given back, so that none can spoil a game. */
public final class OwnFile {
    private final Hints hints;
    private final SortedMap<Integer, WrittenGame> corrected = new TreeMap<>();
    /** Rows share the change to their header. */
    private final Set<Splice> splices = new LinkedHashSet<>();

    private String text = "";

    public OwnFile(Hints hints) {
        this.hints = hints;
    }

    /** Each game of the text, or at least one. */
    public void add(Entry entry, Correction correction) {
        text = entry.source().text();
        if (correction.changesAnything()) {
            corrected.put(entry.source().number(), correction.after());
            splices.addAll(Patch.of(text, entry.source().format(), correction));
        }
    }

    /** The number of the first game that would not be read as it should, if there is one. */
    public OptionalInt firstSpoiled() {
        if (corrected.isEmpty()) {
            return OptionalInt.empty();
        }
        List<Integer> wanted = gistsOf(text, hints);
        corrected.forEach((number, game) -> wanted.set(number - 1, Correction.gistOf(game)));
        List<Integer> found = overlap() ? List.of() : gistsOf(text(), hints);
        return IntStream.range(0, Math.max(wanted.size(), found.size()))
                .filter(at -> at >= Math.min(wanted.size(), found.size())
                        || !wanted.get(at).equals(found.get(at)))
                .map(at -> found.isEmpty() ? corrected.firstKey() : at + 1)
                .findFirst();
    }

    public String text() {
        return Splice.applyAll(inOrder(), text);
    }

    /** These are the bytes that the text was decoded from. */
    public byte[] bytes(byte[] source) {
        return hints.encoding().splice(inOrder(), source);
    }

    /** A sheet of a workbook as CSV, unless that would be read as other games. */
    public static Optional<String> ofSheet(String sheet, Hints hints) {
        return Optional.of(Csv.ofSheet(sheet)).filter(csv -> gistsOf(csv, hints).equals(gistsOf(sheet, hints)));
    }

    private List<Splice> inOrder() {
        return splices.stream()
                .sorted(Comparator.comparingInt(Splice::from).thenComparingInt(Splice::to))
                .toList();
    }

    private boolean overlap() {
        List<Splice> all = inOrder();
        return IntStream.range(1, all.size())
                .anyMatch(at -> all.get(at).from() < all.get(at - 1).to());
    }

    /** None, if the text is refused. */
    private static List<Integer> gistsOf(String text, Hints hints) {
        List<Integer> gists = new ArrayList<>();
        try {
            GameFile.read(text, hints, entry -> gists.add(Correction.gistOf(entry.game())), line -> {});
        } catch (UnreadableException | TooLargeException refused) {
            gists.clear();
        }
        return gists;
    }
}
