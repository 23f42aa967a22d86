package games.referee.doors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.notation.Writers;
import games.referee.support.Cli;
import games.referee.support.Read;
import games.referee.support.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What only the command line does with standings: a table, CSV, and several files as one season. */
class StandingsCommandTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());
    private static final String HEADER = "round,black,white,result,moves\n";

    @TempDir
    Path folder;

    @Test
    void theTableIsPrintedAndItsDoubtsStandBesideIt() {
        Cli.Result result = CLI.run(
                "reversi standings --brightwell 6.25",
                HEADER + "1,高嶋,Bo,60-4," + Read.GAME + "\n2,Bo,高嶋,32-32\nPlay-off,Bo,高嶋,1-0");

        assertThat(result.out()).isEqualTo("""
                Rank  Player  Games  Wins  Draws  Losses  Byes  Points  Discs  Tie-break
                   1  高嶋        2     1      1       0     0     1.5     92      98.25
                   2  Bo          2     0      1       1     0     0.5     36      54.75
                """);
        assertThat(result.err())
                .startsWith("stdin:2: game 1: 高嶋 - Bo, round 1: The recorded result is 60-4")
                .endsWith("stdin: 1 game is a play-off, and does not count.\n");
        assertThat(result.status()).isOne();
    }

    @Test
    void namesStayText() {
        String file = HEADER + "1,=1+1,\"Bo \u001B[2J\"\"x\"\"\",32-32\n1,=1+1,Bye,";

        Cli.Result table = CLI.run("reversi standings", file);
        Cli.Result csv = CLI.run("reversi standings --to csv", file);

        assertThat(table.out() + table.err()).contains("Bo <U+001B>[2J").doesNotContain("\u001B");
        assertThat(csv.out().lines())
                .containsExactly(
                        "rank,name,games,wins,draws,losses,byes,points,discs,tieBreak",
                        "\"1\",\"'=1+1\",\"1\",\"0\",\"1\",\"0\",\"1\",\"1.5\",\"32\",\"76\"",
                        "\"2\",\"Bo <U+001B>[2J\"\"x\"\"\",\"1\",\"0\",\"1\",\"0\",\"0\",\"0.5\",\"32\",\"76\"");
    }

    @Test
    void aNameWithACommaIsWithdrawnWithoutIt() {
        String file = HEADER + "1,Ann,\"Smith, J.\",40-24";

        assertThat(run(file, "--withdrawn", "Smith, J.").err()).contains("such as 'Smith J.'");
        assertThat(run(file, "--withdrawn", "Smith J.").out()).contains("40         38");
    }

    @Test
    void severalFilesAreOneSeason() throws IOException {
        String may = write("may.csv", HEADER + "1,Ann,Bo,40-24");
        String june = write("june.txt", "Round 1\nCy 33-31 Ann\nCy 33-31 Bo");

        Cli.Result table = run("", may, june);
        Cli.Result json = run("", may, june, "--json", "--games", "1,3");

        assertThat(table.out()).contains("1  Cy          2", "2  Ann         2");
        assertThat(table.err())
                .isEqualTo(june
                        + ":3: game 2 (index 3): Cy - Bo, round 1: 'Cy' plays twice in this round, and both count.\n");
        assertThat(table.status()).isOne();
        Trees.assertHolds(
                Trees.parse(json.out()),
                Trees.literal("{roundCount: 2, doubts: [], players: [{name: 'Ann'}, {name: 'Cy'}, {games: 2}]}"),
                "");
        assertThat(json.status()).isZero();
    }

    @Test
    void aFileThatIsNamedAsAFinalIsADoubt() throws IOException {
        Cli.Result result = run("", write("swiss.txt", "Ann 33-31 Bo"), write("Finals.txt", "Bo 33-31 Ann"));

        assertThat(result.err().lines())
                .singleElement()
                .asString()
                .contains("Finals.txt:1: game 1 (index 2): ", "Play-off");
    }

    @Test
    void aFileInAZipThatIsNotReadIsADoubt() {
        byte[] zip =
                Writers.zip(Map.of("may.txt", "Ann 33-31 Bo".getBytes(UTF_8), "june.pdf", "%PDF-1.4".getBytes(UTF_8)));

        Cli.Result result = CLI.run(List.of("reversi", "standings"), zip);

        assertThat(result.err()).isEqualTo("stdin/june.pdf: This file is a PDF, and is not read.\n");
        assertThat(result.status()).isOne();
    }

    @Test
    void thereIsNoTableUnlessEveryFileIsReadOnce() throws IOException {
        String may = write("may.csv", HEADER + "1,Ann,Bo,40-24");
        String notes = write("notes.txt", "Bring biscuits");

        Cli.Result refused = run("", notes, may, "missing.csv");

        assertThat(refused.out()).isEmpty();
        assertThat(refused.err()).contains("notes.txt: The file starts with", "missing.csv: No such file");
        assertThat(refused.status()).isEqualTo(2);
        assertThat(run("", may, may).err()).contains("named twice");
    }

    @Test
    void theSummaryOfAReviewHasThePointsOfTheStandings() {
        String file = HEADER
                + Read.unfolded(
                        "1,Ann,Bo,0-64,GAME⏎1,Cy,Bye,⏎2,Bo,Cy,40-24⏎2,Ann,Di,0-1 forfeit⏎3,Di,Ann,33-31,f5a1⏎3,Cy,Bo,31-33 (on time),GAME");

        List<String> summary = columns(CLI.run("reversi review --level 1 --summary", file), 0, 1, 2);

        assertThat(summary)
                .isEqualTo(columns(CLI.run("reversi standings", file), 1, 2, 7))
                .containsExactly("Player Games Points", "Bo 3 3.0", "Di 2 2.0", "Cy 2 1.0", "Ann 3 0.0");
    }

    @Test
    void theSummaryAlsoTakesRequestsAndGamesWithoutNames() {
        String requests = "{\"moves\": \"GAME\", \"blackName\": \"Ann\", \"whiteName\": \"Bo\"}⏎{\"moves\": \"GAME\"}";

        assertThat(columns(CLI.run("reversi review --level 1 --summary", Read.unfolded(requests)), 0, 1, 2))
                .containsExactly("Player Games Points", "Ann 1 1.0", "Bo 1 0.0", "(black) - -", "(white) - -");
    }

    private static List<String> columns(Cli.Result table, int name, int games, int points) {
        return table.out()
                .lines()
                .map(line -> line.strip().split(" {2,}", -1))
                .map(cells -> cells[name] + " " + cells[games] + " " + cells[points])
                .toList();
    }

    private static Cli.Result run(String input, String... words) {
        return CLI.run(
                Stream.concat(Stream.of("reversi", "standings"), Stream.of(words))
                        .toList(),
                input.getBytes(UTF_8));
    }

    private String write(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text).toString();
    }
}
