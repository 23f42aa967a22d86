package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Score;
import games.referee.reversi.notation.Export;
import games.referee.reversi.record.Award;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.repair.Damage;
import games.referee.reversi.season.Ruling;
import games.referee.reversi.season.Standing;
import games.referee.support.Cli;
import games.referee.support.Read;
import games.referee.support.Seasons;
import games.referee.support.SharedData;
import games.referee.text.Text;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class WritingPropertyTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());
    private static final List<String> CHARSETS = List.of("UTF-8", "x-UTF-16LE-BOM", "UTF-16", "windows-1252");
    private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");

    @ParameterizedTest
    @EnumSource
    void ownFileComesBackWithNothingButTheChosenGameChanged(Layout layout) {
        SplittableRandom random = new SplittableRandom(31);
        int mends = 0;
        for (int tries = 0; tries < 30; tries++) {
            List<Game> games = random.longs(3).mapToObj(RandomGames::whole).toList();
            List<Layout.Row> rows =
                    games.stream().map(game -> damaged(game, random)).toList();
            Charset charset = Charset.forName(CHARSETS.get(random.nextInt(CHARSETS.size())));
            String lineEnd = LINE_ENDS.get(random.nextInt(LINE_ENDS.size()));
            List<String> parts = rows.stream()
                    .map(layout.part)
                    .map(part -> part.replace("\n", lineEnd))
                    .toList();
            String head = layout.head.replace("\n", lineEnd);
            String tail = layout.tail.replace("\n", lineEnd);
            String text = head + String.join("", parts) + tail;
            String flags = " --to same" + (charset.name().startsWith("windows") ? " --encoding " + charset : "");
            Function<String, Cli.Result> run =
                    command -> CLI.run(Text.words("reversi " + command + flags, 20), text.getBytes(charset));

            Cli.Result checked = run.apply("repair --max-edits 1 --budget-ms 60000");
            assertThat(checked.bytes()).as(text + checked.err()).isEqualTo(text.getBytes(charset));
            assertThat(run.apply("convert").bytes()).as(text).isEqualTo(text.getBytes(charset));

            if (checked.err().contains("--accept 2 ")) {
                Cli.Result result = run.apply("repair --max-edits 1 --budget-ms 60000 --games 2 --accept 2");
                String mended = new String(result.bytes(), charset);
                assertThat(mended.replaceFirst("[,;\t]AsWritten(?=\\R)| AsWritten \\|", "")
                                .replace("| --- |", "|"))
                        .as(text + result.err())
                        .startsWith(head + parts.get(0))
                        .endsWith(parts.get(2) + tail);
                assertThat(Read.of(mended).games().get(1)).as(mended).satisfies(game -> {
                    assertThat(Inspection.of(game).fault()).isNull();
                    assertThat(game.play().isFinished()).isTrue();
                });
                assertThat(mended).containsPattern("(?i)as ?written");
                mends++;
            }
        }
        assertThat(mends).isGreaterThanOrEqualTo(10);
    }

    @Property(seed = "32", tries = 150)
    void aConversionThatIsNotRefusedLeavesTheStandingsAlone(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        String file = season(random);
        List<Standing> standings = Seasons.of(file).players();
        for (int step = 0; step < 4; step++) {
            Export format = List.of(Export.PGN, Export.GGF, Export.SGF, Export.CSV, Export.SAME)
                    .get(random.nextInt(5));
            Cli.Result result = CLI.run("reversi repair --max-edits 1 --to " + format, file);

            assertThat(result.status()).as(file + result.err()).isLessThan(2);
            assertThat(Seasons.of(result.out()).players())
                    .as(file + result.out())
                    .isEqualTo(standings);
            assertThat(awardsIn(result.out())).as(file + result.out()).isEqualTo(awardsIn(file));
            file = result.out();
        }
    }

    /** It has no names, and so no standings, but each game counts as it did. */
    @Property(seed = "33", tries = 60)
    void aTranscriptKeepsTheOutcomeOfEachGame(@ForAll long seed) {
        String file = season(new SplittableRandom(seed)) + "Ann,Bo,,,f5\n";

        String transcripts = CLI.run("reversi repair --max-edits 1 --skip-faulty --to transcript", file)
                .out();

        assertThat(outcomesIn(transcripts.replace("\n", "\n\n"))).as(file).isEqualTo(outcomesIn(file));
    }

    @Test
    void realTournamentsKeepTheirStandingsOrAreRefused() throws IOException {
        int refused = 0;
        try (Stream<Path> folder = Files.list(SharedData.path("tournaments"))) {
            for (Path path : folder.toList()) {
                String file = Files.readString(path);
                assertThat(CLI.run("reversi convert --to same", file).out()).isEqualTo(file);
                for (Export format : EnumSet.range(Export.PGN, Export.CSV)) {
                    Cli.Result result = CLI.run("reversi repair --max-edits 1 --to " + format, file);
                    refused += result.status() == 2 ? 1 : 0;
                    assertThat(Seasons.of(result.status() == 2 ? file : result.out())
                                    .players())
                            .as(path + " as " + format)
                            .isEqualTo(Seasons.of(file).players());
                }
            }
        }
        assertThat(refused).isZero();
    }

    @Test
    void aByeThatOnlyTheTotalsShowIsARefusal() {
        String file = """
                %%Tournament: Cup
                %_% 1, A, Ann, GBR, 2, 80
                %_% 2, B, Bo, GBR, 1, 24
                %_% 3, C, Cy, GBR, 0, 24
                1 (40)>(24) 2 B
                1 (40)>(24) 3 B
                """;

        assertThat(CLI.run("reversi convert --to csv", file).err()).contains("other standings", "--skip-faulty");
        assertThat(CLI.run("reversi convert --to csv --skip-faulty", file)).satisfies(result -> {
            assertThat(result.out()).hasLineCount(3);
            assertThat(result.err()).contains("a bye only in its totals");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2026             | [Date "2026.??.??"]                               | DT[2026]
            2026.??.??       | [Date "2026.??.??"]                               | DT[2026]
            2026-3           | [Date "2026.03.??"]                               | DT[2026-03]
            2026/03/21       | [Date "2026.03.21"]                               | DT[2026-03-21]
            2026-03-21T09:30 | [Date "2026.03.21"]⏎[Result "*"]⏎[FullDate "2026- | DT[2026-03-21]GC[FullDate: 2026-03-21T09:30]
            01/03/2026       | [Date "2026.??.??"]⏎[Result "*"]⏎[FullDate "01/03 | DT[2026]GC[FullDate: 01/03/2026]
            2026-27          | [Date "2026.??.??"]⏎[Result "*"]⏎[FullDate "2026- | DT[2026]GC[FullDate: 2026-27]
            Easter           | [Date "????.??.??"]⏎[Result "*"]⏎[FullDate "Easte | SZ[8]GC[FullDate: Easter]
            """)
    void aDateHasTheFormThatItsFormatPrescribes(String date, String pgn, String sgf) {
        String file = "date,moves\n" + date + ",f5";

        assertThat(CLI.run("reversi convert --to pgn", file).out()).contains(Read.unfolded(pgn));
        assertThat(CLI.run("reversi convert --to sgf", file).out()).contains(sgf);
    }

    @ParameterizedTest
    @ValueSource(strings = {"black,moves\r\n\"Ann\r\nSmith\",f5", "(;GM[2]PB[Ann\r\n\tSmith];B[f5])"})
    void aLineBreakInANameIsABlank(String file) {
        assertThat(CLI.run("reversi convert --to pgn", file).out()).contains("[Black \"Ann Smith\"]");
    }

    @Test
    void aLongNoteIsWholeAndAColumnIsNeverTakenForAResult() {
        String note = "n".repeat(450);
        String pgn = "[Score \"3\"] [Last \"40-24\"] [Note \"" + note + "\"] 1. f5 *";

        String csv = CLI.run("reversi convert --to csv", pgn).out();

        assertThat(csv).contains("moves,Note (Score),Note (Last),Note\r\n");
        assertThat(Read.of(CLI.run("reversi convert --to pgn", csv).out())
                        .games()
                        .get(0)
                        .otherTags())
                .map(WrittenGame.OtherTag::value)
                .containsExactly("3", "40-24", note.substring(0, 200), note.substring(200, 400), note.substring(400));
    }

    /** A slip, a wrong result, both or neither. */
    private static Layout.Row damaged(Game game, SplittableRandom random) {
        Score score = game.end().board().discCount().withEmptySquares();
        return new Layout.Row(
                Damage.of(game, random.nextInt(2), random),
                List.of(score, score.reversed(), Damage.miscounted(score, random))
                        .get(random.nextInt(3)));
    }

    /** Every kind of result, with all, some or none of the moves. */
    private static String season(SplittableRandom random) {
        List<String> names = List.of("Ann", "Bo", "Zoë de Wit", "=Di", "Ed");
        StringBuilder table = new StringBuilder("Black,White,Round,Result,Moves,WhiteWithdrew\n");
        for (int index = 0; index < 8; index++) {
            Game game = RandomGames.whole(random.nextLong());
            Score score = game.end().board().discCount();
            List<String> results = List.of(
                    score.toString(),
                    score.withEmptySquares().toString(),
                    "30-28",
                    "1-0",
                    "0-1",
                    "1/2-1/2",
                    "B+10",
                    "W+5",
                    "*",
                    "40-24 (White lost on time)",
                    "40-24 (Black lost on time)",
                    "64-0 (White resigned)",
                    "0-1 forfeit",
                    "20-44 (forfeit)",
                    "32-32 (on time)");
            int black = random.nextInt(names.size());
            boolean bye = random.nextInt(8) == 0;
            table.append(String.join(
                            ",",
                            names.get(black),
                            bye ? "Bye" : names.get((black + random.nextInt(1, names.size())) % names.size()),
                            List.of("1", "2", "3", "4", "5", "Play-off").get(random.nextInt(6)),
                            bye ? "" : results.get(random.nextInt(results.size())),
                            bye ? "" : List.of("", "f5d6c3", game.transcript()).get(random.nextInt(3)),
                            random.nextInt(8) == 0 ? "yes" : ""))
                    .append('\n');
        }
        return table.toString();
    }

    private static List<Optional<Award>> awardsIn(String file) {
        return Read.of(file).games().stream()
                .map(game -> Optional.ofNullable(game.award()))
                .toList();
    }

    private static List<String> outcomesIn(String file) {
        return Read.of(file).games().stream()
                .filter(game -> game.moveCount() > 0)
                .map(game -> String.valueOf(Ruling.on(Inspection.of(game)).outcome()))
                .toList();
    }
}
