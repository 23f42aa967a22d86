package games.referee.reversi.notation;

import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.ImpossibleResult;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.table.Csv;
import games.referee.reversi.writing.Correction;
import games.referee.reversi.writing.GgfWriter;
import games.referee.reversi.writing.LineWriter;
import games.referee.reversi.writing.PgnWriter;
import games.referee.reversi.writing.SgfWriter;
import games.referee.reversi.writing.TableWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** A file that is written game by game. A game may be faulty, and then stays as it is. */
public final class NewFile {
    private final Export format;
    private final StringBuilder text = new StringBuilder();
    private final TableWriter table = new TableWriter();
    private long length;

    public NewFile(Export format) {
        this.format = format == Export.SAME ? Export.CSV : format;
    }

    public Export format() {
        return format;
    }

    /** Why it cannot hold a game, if it cannot. The game is what is legal of the written moves. */
    public Optional<String> obstacle(WrittenGame written, Game game) {
        if (written.flaws().stream().anyMatch(flaw -> flaw.kind() != Flaw.Kind.MOVE)) {
            return Optional.of("a part of it cannot be read");
        } else if (written.results().stream().anyMatch(result -> !result.equals(written.fullestResult()))
                && ImpossibleResult.in(written) != null) {
            return Optional.of("it has two results, of which only one would be left");
        } else if (format == Export.CSV && !table.hasColumnsFor(written)) {
            return Optional.of("its tags would take a table over " + Csv.MOST_COLUMNS + " columns");
        } else if (format != Export.TRANSCRIPT) {
            return Optional.empty();
        } else if (!game.start().equals(Position.START)) {
            return Optional.of("it has a start of its own, for which a transcript has no place");
        }
        return Optional.of("it has no moves, and would be an empty line").filter(any -> written.moveCount() == 0);
    }

    public NewFile add(WrittenGame written, Game game) {
        switch (format) {
            case TRANSCRIPT -> text.append(LineWriter.transcript(written, game));
            case PGN -> text.append(PgnWriter.write(written, game));
            case GGF -> text.append(GgfWriter.write(written, game));
            case SGF -> text.append(SgfWriter.write(written, game));
            case CSV, SAME -> length += table.add(written, game);
        }
        return this;
    }

    /** For the game that was just added. A transcript has no tags, so there it takes a line. */
    public NewFile noteOn(Correction mend) {
        if (format == Export.TRANSCRIPT) {
            mend.replaced().ifPresent(old -> text.append(LineWriter.noteOn(old)).append('\n'));
        }
        return this;
    }

    /** Returns whether the format has a place for it, which only a table has. */
    public boolean addUnplayed(WrittenGame pairing) {
        boolean fits = format == Export.CSV && table.hasColumnsFor(pairing);
        length += fits ? table.addUnplayed(pairing) : 0;
        return fits;
    }

    /** About how many characters it has so far. */
    public long length() {
        return length + text.length();
    }

    /** A table keeps the order of the source's other columns, and reports its length as it grows. */
    public String text(List<String> otherColumns, LongConsumer growth) {
        return format == Export.CSV ? table.text(otherColumns, growth) : text.toString();
    }
}
