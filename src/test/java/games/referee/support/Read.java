package games.referee.support;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.Result;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.notation.SkippedLine;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** All that a file is read as. */
public record Read(GameFile file, List<Entry> entries, List<SkippedLine> skipped) {
    /** A whole game that black wins 64-0, with 13 discs. */
    public static final String GAME = "e6f4e3f6g5d6e7f5c5";

    public static Read of(String text) {
        return of(text.getBytes(UTF_8));
    }

    public static Read of(byte[] file) {
        return of(file, Hints.NONE);
    }

    public static Read of(byte[] file, Hints hints) {
        List<Entry> entries = new ArrayList<>();
        List<SkippedLine> skipped = new ArrayList<>();
        return new Read(GameFile.read(file, 1 << 20, hints, entries::add, skipped::add), entries, skipped);
    }

    /** A file as a test's table has it: on one line, with {@code ⏎}, {@code →} for a tab, and {@code GAME}. */
    public static String unfolded(String file) {
        return file.replace("GAME", GAME).replace('→', '\t').replace('⏎', '\n');
    }

    public List<WrittenGame> games() {
        return entries.stream().map(Entry::game).toList();
    }

    public List<String> faults() {
        return games().stream()
                .map(game -> Inspection.of(game).detail())
                .filter(detail -> !detail.isEmpty())
                .toList();
    }

    /** Each game in brackets, with its facts, moves, result and fault, and then the number of each skipped line. */
    @Override
    public String toString() {
        return Stream.concat(
                        games().stream().map(Read::summaryOf),
                        skipped.stream().map(SkippedLine::line).sorted().map(String::valueOf))
                .collect(joining(" "));
    }

    private static String summaryOf(WrittenGame game) {
        Inspection inspection = Inspection.of(game);
        return Stream.of(
                        game.facts().values().stream(),
                        Stream.of(game.transcript(false).replace(GAME, "GAME")),
                        game.results().stream().limit(1).map(Result::text),
                        Stream.ofNullable(game.award()).map(Award::text),
                        Stream.ofNullable(inspection.fault()).map(Enum::name))
                .flatMap(part -> part)
                .filter(part -> !part.isEmpty())
                .collect(joining("|", "[", "]"));
    }
}
