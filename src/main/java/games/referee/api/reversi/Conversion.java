package games.referee.api.reversi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Limits;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Game;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.notation.NewFile;
import games.referee.reversi.notation.OwnFile;
import games.referee.reversi.notation.SkippedLine;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.Terms;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.writing.Correction;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes games as they are read, faulty or not: into a new file, or as corrections into their own. */
final class Conversion {
    private final Export to;
    private final Omissions omissions;
    private final Limits limits;
    private final NewFile file;
    private final StandingsCheck standings = new StandingsCheck();
    private final Set<String> otherColumns = new LinkedHashSet<>();
    private int gameCount;
    private int lostLineCount;

    // Of the file that is being read.
    private @Nullable String name;
    private @Nullable Original original;
    private @Nullable OwnFile own;
    private @Nullable Format format;

    Conversion(Export to, Omissions omissions, Work work) {
        this.to = to;
        this.omissions = omissions;
        this.limits = work.limits();
        this.file = new NewFile(to);
        work.listener().progress(() -> gameCount + " games");
    }

    /** The one game of a request, as it is to be written. Moves that came as an array have no file of their own. */
    static String alone(Entry entry, Inspection revised, Export to, Hints hints) {
        Game game = revised.replay().game();
        Correction correction = new Correction(entry.game(), revised.game(), game);
        if (to == Export.SAME && !entry.source().text().isEmpty()) {
            OwnFile own = new OwnFile(hints);
            own.add(entry, correction);
            return textOf(own);
        }
        NewFile file = new NewFile(to == Export.SAME ? Export.TRANSCRIPT : to);
        file.obstacle(revised.game(), game).ifPresent(obstacle -> {
            throw ProblemCode.UNREADABLE.refusal("to", "The game cannot be written: " + obstacle + ".");
        });
        return file.add(Terms.asTags(correction.withWhatWasWritten()), game)
                .noteOn(correction)
                .text(List.of(), length -> {});
    }

    /**
     * Hands over each game, for the caller to {@link #add} or not.
     *
     * @param amongOthers the name of the file, if there are several
     * @param whole whether all of its games are wanted, so that its other lines matter too
     */
    void read(@Nullable String amongOthers, Upload upload, boolean whole, Consumer<Entry> games) {
        Original source = Original.of(upload, to, limits);
        name = amongOthers;
        original = source;
        own = to == Export.SAME && source.upload().isText()
                ? new OwnFile(source.upload().hints())
                : null;
        GameFile read = source.upload().read(limits, games, line -> {
            if (whole && own == null) {
                addOrCount(line);
            }
        });
        format = requireNonNullElse(source.binary(), read.format());
        otherColumns.addAll(read.otherColumns());
    }

    /** The game is as it is to be written. If it is noted, even a transcript keeps what a correction replaces. */
    void add(Entry entry, int index, Inspection revised, boolean noted) {
        Game game = revised.replay().game();
        Correction correction = new Correction(entry.game(), revised.game(), game);
        Optional<String> obstacle = own == null ? file.obstacle(revised.game(), game) : Optional.empty();
        if (obstacle.isPresent()) {
            omissions.unfit(
                    entry,
                    index,
                    ("cannot be written as " + file.format() + ": " + obstacle.get() + ". " + revised.detail())
                            .strip());
            return;
        }
        gameCount++;
        if (own != null) {
            own.add(entry, correction);
            return;
        }
        String part = partOf(entry.source().member());
        WrittenGame written = Terms.fromFile(Terms.asTags(correction.withWhatWasWritten()), part);
        file.add(written, game);
        limits.checkAnswer((noted ? file.noteOn(correction) : file).length());
        // A transcript has no names, and so no standings.
        if (to != Export.TRANSCRIPT) {
            standings.add(part, revised, written);
        }
    }

    ConvertAnswer answer() {
        Original source = requireNonNull(original);
        if (to == Export.SAME && source.binary() != null) {
            omissions.note("The file is not text, so it comes back as CSV, without any part that has no games.");
        }
        if (!standings.areTheSame()) {
            omissions.loss(
                    "As " + file.format() + ", the tournament would have other standings: it has a bye only in its"
                            + " totals, a player without a game, or players whom only their ids tell apart.");
        }
        if (lostLineCount > 0) {
            omissions.note("The new file lacks " + lostLineCount
                    + (lostLineCount == 1 ? " line that belongs" : " lines that belong")
                    + " to no game. An audit lists such lines as skipped.");
        }
        String text = own == null ? file.text(List.copyOf(otherColumns), limits::checkAnswer) : textOf(own);
        Binary bytes = source.upload().base64();
        return new ConvertAnswer(
                requireNonNull(format),
                own != null && source.binary() == null ? to : file.format(),
                gameCount,
                omissions.gameCount(),
                omissions.games(),
                omissions.notes(),
                text,
                own == null || bytes == null ? null : unlessUtf8(own.bytes(bytes.bytes()), text));
    }

    private void addOrCount(SkippedLine line) {
        WrittenGame pairing = line.unplayed();
        if (pairing == null || !file.addUnplayed(Terms.fromFile(pairing, partOf(line.member())))) {
            lostLineCount++;
        }
        limits.checkAnswer(file.length());
    }

    /** Null if all games come from one. */
    private @Nullable String partOf(@Nullable String member) {
        return Scoring.pathOf(name, requireNonNull(original).hasParts() ? member : null);
    }

    private static String textOf(OwnFile own) {
        own.firstSpoiled().ifPresent(number -> {
            throw ProblemCode.UNREADABLE.refusal(
                    "to",
                    "Game " + number
                            + " would not be read as it should if the file were corrected in place, as when the file has"
                            + " no place for a result's reason. Correct it by hand, or ask for another format, such as csv.");
        });
        return own.text();
    }

    private static @Nullable Binary unlessUtf8(byte[] bytes, String text) {
        return Arrays.equals(bytes, text.getBytes(UTF_8)) ? null : new Binary(bytes);
    }
}
