package games.referee.reversi.notation;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.format.FlipTheDisc;
import games.referee.reversi.format.RatingFile;
import games.referee.reversi.format.Wthor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.reading.UnreadableException.Remedy;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.table.Columns;
import games.referee.reversi.typed.Lines;
import games.referee.text.Text;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The reading of one file, or of all those in a zip: picks each one's reader, and numbers and counts what that finds. */
final class Reading implements Sink {
    private static final int EXCERPT_LENGTH = 80;
    private static final int MOST_COLUMNS = 256;

    // A file may have so many lines that are no sound game, and one more for so many characters. That bounds its cost.
    private static final int TROUBLE_ALLOWED = 10_000;
    private static final int CHARACTERS_FOR_ONE_MORE = 240;
    /** Fewer moves than this, with neither a result nor a start, are a scrap. */
    private static final int FEWEST_MOVES = 4;

    private final Hints hints;
    private final @Nullable Format from;
    private final Consumer<Entry> games;
    private final Consumer<SkippedLine> skipped;
    private final Set<String> otherColumns = new LinkedHashSet<>();
    private final Set<String> missingColumns;

    private @Nullable String member;
    private int number;
    private String text = "";
    /** That of the first game, or the one that {@code from} names once a game has it. */
    private @Nullable Format format;

    private boolean headed;
    private int gameCount;
    private int skippedLineCount;
    private int trouble;
    private int troubleAllowed = TROUBLE_ALLOWED;
    private int gamesAllowed = Integer.MAX_VALUE;

    Reading(Hints hints, Consumer<Entry> games, Consumer<SkippedLine> skipped) {
        this.hints = hints;
        this.from = hints.from() == Format.ZIP || hints.from() == Format.XLSX ? null : hints.from();
        this.games = games;
        this.skipped = skipped;
        this.missingColumns = new LinkedHashSet<>(hints.columns().byHeader().keySet());
    }

    void allowGames(int most) {
        gamesAllowed = most;
    }

    /** What is read from here on is this file of a zip, or this sheet. */
    void begin(String name) {
        member = name;
        number = 0;
        text = "";
    }

    Reading read(byte[] file, Wthor.Lists lists) {
        NoGames.refuseByItsStart(file);
        if (from == Format.WTHOR || Wthor.recognises(file)) {
            troubleAllowed += file.length;
            Wthor.read(file, lists, this);
            return this;
        } else if (from == null && NoGames.kindOf(file).isPresent()) {
            throw new UnreadableException(NoGames.BINARY);
        }
        return read(hints.decode(file));
    }

    Reading read(String written) {
        text = written;
        troubleAllowed += text.length() / CHARACTERS_FOR_ONE_MORE;
        if (from == Format.WTHOR || (from != hints.from() && member == null)) {
            throw new UnreadableException("A file in " + hints.from() + " is not text; send its bytes.");
        } else if (from == Format.FLIPTHEDISC || FlipTheDisc.recognises(text)) {
            FlipTheDisc.read(text, this);
        } else if (from == Format.ELO || RatingFile.recognises(text)) {
            RatingFile.read(text, this);
        } else if (from != null || !NoGames.isBinary(text)) {
            Lines.read(NoGames.unlessJson(text, from), from, hints.columns(), this);
        }
        return this;
    }

    @Override
    public void accept(Draft game) {
        Format own = game.format();
        if (from != null && from != own) {
            // Whatever else is wrong with it follows from this.
            fail(own, game.line(), "This game is written as " + own + ", but the file is to be read as " + from + ".");
        } else {
            format = requireNonNullElse(format, own);
            hand(game);
        }
    }

    @Override
    public void skip(int line, String written, @Nullable Draft pairing) {
        countTrouble(1 + written.length() / EXCERPT_LENGTH);
        skippedLineCount++;
        skipped.accept(new SkippedLine(
                member,
                line == 0 ? null : line,
                Text.excerpt(Text.strip(written).replace('\t', ' '), EXCERPT_LENGTH),
                pairing == null ? null : pairing.toGame(),
                pairing == null || (pairing.format() == Format.TRANSCRIPT && pairing.fact(Fact.ROUND) == null)));
    }

    @Override
    public void columns(List<String> all, List<String> others) {
        headed = true;
        countTrouble(1);
        all.stream()
                .filter(any -> !missingColumns.isEmpty())
                .map(Columns::keyOf)
                .forEach(missingColumns::remove);
        others.stream()
                .filter(any -> otherColumns.size() < MOST_COLUMNS)
                .forEach(name -> otherColumns.add(Text.excerpt(name, EXCERPT_LENGTH)));
    }

    /** Counts a fault as a game of its own. */
    void fail(Format own, int line, String detail) {
        hand(Draft.fault(own, line, detail));
    }

    boolean hasGames() {
        return format != null;
    }

    boolean hasATable() {
        return headed;
    }

    /** Refuses a file that had no game, or that lacks a column which the caller has named. */
    GameFile summary(@Nullable Format container) {
        if (!missingColumns.isEmpty()) {
            throw new UnreadableException(
                    "No table in the file has the header "
                            + Text.quote(missingColumns.iterator().next()) + ".",
                    Remedy.COLUMNS,
                    otherColumns);
        } else if (format == null && from != null) {
            throw new UnreadableException("The file is to be read as " + from + ", but has no game in that format.");
        } else if (format == null && !otherColumns.isEmpty()) {
            throw new UnreadableException(
                    "The table has no game with moves or a result. Its columns "
                            + Text.quote(String.join(", ", otherColumns)) + " are not understood.",
                    Remedy.COLUMNS,
                    otherColumns);
        } else if (format == null && headed) {
            throw new UnreadableException(
                    "The table has a header, but no row with moves, or with two names and a result.");
        } else if (format == null) {
            throw container == null ? NoGames.in(text) : NoGames.inside(container);
        }
        return new GameFile(
                requireNonNullElse(container, format), gameCount, skippedLineCount, List.copyOf(otherColumns));
    }

    private void hand(Draft draft) {
        WrittenGame game = draft.toGame();
        if (!game.isReadable()
                || (game.moveCount() < FEWEST_MOVES
                        && game.recorded() == null
                        && game.start() == null
                        && !game.isBye())) {
            countTrouble(1);
        }
        if (++gameCount > gamesAllowed) {
            throw new TooLargeException("The file unpacks to over " + gamesAllowed + " games; send it in parts.");
        }
        games.accept(new Entry(new Entry.Source(draft.format(), member, ++number, text), game));
    }

    private void countTrouble(int lines) {
        trouble += lines;
        if (trouble > troubleAllowed) {
            throw new TooLargeException(
                    "Over " + troubleAllowed + " lines of this file are unreadable, skipped or scraps of a"
                            + " game. Send only its games, or audit a part of it to see what is wrong.");
        }
    }
}
