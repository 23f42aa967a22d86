package games.referee.support;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.season.Doubts;
import games.referee.reversi.season.Season;
import games.referee.reversi.season.Standings;
import games.referee.reversi.season.Where;
import games.referee.text.Text;

/** The standings of files, without a door. */
public final class Seasons {

    private Seasons() {}

    public static Standings of(String... files) {
        Season season = new Season(name -> false);
        for (int index = 0; index < files.length; index++) {
            String name = "file " + index;
            Read read = Read.of(files[index]);
            for (Entry entry : read.entries()) {
                season.add(Inspection.of(entry.game()), new Where(name, entry.line(), null, null));
            }
            read.skipped().stream()
                    .filter(line -> !line.players().isEmpty())
                    .forEach(line -> season.addUnplayed(
                            line.players(), line.mayBeATitle(), new Where(name, line.line(), null, null)));
        }
        return season.close(null);
    }

    /** As in {@code Ann 1 40, Bo 0 24}: each name with its points and discs. */
    public static String rowsOf(Standings standings) {
        return standings.players().stream()
                .map(row -> row.name() + " " + Text.figure(row.points()) + " " + row.discs())
                .collect(joining(", "));
    }

    public static String doubtsOf(Standings standings) {
        return standings.doubts().stream().map(Doubts.Doubt::detail).collect(joining("\n"));
    }
}
