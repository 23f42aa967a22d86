package games.referee.doors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.Writers;
import games.referee.reversi.record.Inspection;
import games.referee.support.Cli;
import games.referee.support.Read;
import games.referee.support.SharedData;
import games.referee.text.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A director mends a file: nothing changes without their word, and nothing is lost. */
class MendingTest {
    private static final Cli CLI = Cli.inThisProcess(false, Map.of());
    private static final String SLIPPED = "e6f4e3f6g5d8e7f5c5";
    private static final String LACKS_THREE =
            "c4c3d3c5d6e3b5e6f6a6f5b6b4b3d2e2a4c6a5a3f3c1f2f4g4g3f1d1h3e7f7c2e8g5h4d7e1g1g6"
                    + "g2b2h5h6a1a2b1c8d8c7b7a7a8b8g7f8h8g8";

    private static final String CLUB = Read.unfolded("""
            Harbour Cup
            Table,Black,White,Score,Moves,Notes
            1,Ann,Bo,64-0,GAME,
            2,bo,Cy,64-0,e6f4e3f6g5d8e7f5c5,"late, again"
            1,Cy,Ann,62-2,GAME
            2,Di,Ann,1-0 (forfeit),,
            1,Cy,Bo,1/2-1/2,f5d6c3,
            2,Di,Ed,45-29,,
            3,Ed,Flo,,,next week
            """);

    @Test
    void withoutAChoiceTheFileComesBackWithAListOfSuggestions() {
        Cli.Result result = CLI.run("reversi repair --to same", CLUB);

        assertThat(result.out()).isEqualTo(CLUB);
        assertThat(result.err()).isEqualTo("""
                stdin:4: game 2: bo - Cy: Move 6, d8, is illegal: it flips nothing; white can play c5, d6, e2, e7, f2, g3, g4, h4. Its mend is unique.
                  --accept 2  Move 6 is written as d8, but was d6.
                stdin:5: game 3: Cy - Ann: The recorded result is 62-2, but the game ends 64-0 (13-0 in discs).
                  --accept 3  The moves are right. The result is miscounted, and was 64-0.
                stdin:7: game 5: Cy - Bo: It stops after move 3, before the end.
                stdin:8: game 6: Di - Ed: The recorded result is 45-29, but a board has only 64 squares.
                """);
        assertThat(result.status()).isOne();
    }

    @Test
    void anAcceptedMendChangesItsCellAndKeepsWhatThatHeld() {
        Cli.Result result = CLI.run("reversi repair --to same --accept unique,3 --games 1-4", CLUB);

        assertThat(result.out())
                .isEqualTo(CLUB.replace("Notes", "Notes,AsWritten")
                        .replace(SLIPPED + ",\"late, again\"", Read.GAME + ",\"late, again\",moves " + SLIPPED)
                        .replace("62-2," + Read.GAME, "64-0," + Read.GAME + ",,result 62-2"));
        assertThat(result.err())
                .hasLineCount(2)
                .contains("game 2: bo - Cy: Mended: Move 6", "game 3: Cy - Ann: Mended: ");
        assertThat(result.status()).isZero();
    }

    @Test
    void aSecondMendUsesTheColumnOfTheFirst() {
        String once = CLI.run("reversi repair --to same --accept 2", CLUB).out();

        assertThat(CLI.run("reversi repair --to same --accept 3", once).out())
                .isEqualTo(
                        CLI.run("reversi repair --to same --accept 2,3", CLUB).out());
    }

    @Test
    void anotherFormatHasEveryRowAndColumnAsItStands() {
        Cli.Result result = CLI.run("reversi repair --to csv --accept 3", CLUB);

        assertThat(result.out().replace("\"", "").replace(Read.GAME, "GAME").lines())
                .containsExactly(
                        "black,white,event,site,date,round,start,result,moves,Table,Notes,AsWritten",
                        "Ann,Bo,,,,,,64-0,GAME,1,,",
                        "bo,Cy,,,,,,64-0," + SLIPPED + ",2,late, again,",
                        "Cy,Ann,,,,,,64-0,GAME,1,,result 62-2",
                        "Di,Ann,,,,,,1-0 (forfeit),,2,,",
                        "Cy,Bo,,,,,,1/2-1/2,f5d6c3,1,,",
                        "Di,Ed,,,,,,45-29,,2,,",
                        "Ed,Flo,,,,,,,,3,next week,");
        assertThat(result.err()).contains("The new file lacks 1 line that belongs to no game.");
    }

    @ParameterizedTest
    @EnumSource(names = "SAME", mode = EnumSource.Mode.EXCLUDE)
    void aFaultyGameStaysFaultyInEveryFormat(Export format) {
        String games = Read.unfolded("e6f4e3f6g5d8e7f5c5 64-0⏎⏎e6f4??f6g5d6e7f5c5⏎⏎GAME 62-2⏎⏎e6 pass f4⏎⏎GAME 0-1");

        assertThat(Read.of(CLI.run("reversi repair --to " + format, games).out())
                        .games())
                .extracting(
                        game -> game.transcript(false),
                        game -> Inspection.of(game).fault())
                .containsExactly(
                        tuple(SLIPPED, Inspection.Fault.ILLEGAL_MOVE),
                        tuple("e6f4??f6g5d6e7f5c5", Inspection.Fault.UNREADABLE),
                        tuple(Read.GAME, Inspection.Fault.WRONG_RESULT),
                        tuple("e6f4", Inspection.Fault.ILLEGAL_MOVE),
                        tuple(Read.GAME, Inspection.Fault.WRONG_RESULT));
    }

    @Test
    void whatAFormatCannotHoldIsARefusalUnlessItMayBeLeftOut() {
        Cli.Result refused = CLI.run("reversi repair --to transcript", CLUB);
        Cli.Result allowed = CLI.run("reversi repair --to transcript --skip-faulty", CLUB);

        assertThat(List.of(refused.status(), refused.out())).containsExactly(2, "");
        assertThat(refused.err()).contains("Game 4, in line 6, cannot be written as transcript", "--skip-faulty");
        assertThat(allowed.out()).hasLineCount(4);
        assertThat(allowed.err()).contains("stdin:6: game 4 is left out", "stdin:8: game 6 is left out");
    }

    @Test
    void movesInAFlagAreMendedAsAFileIs() {
        Cli.Result result = CLI.run("reversi repair --to transcript --result 64-0 --moves " + SLIPPED, "");

        assertThat(List.of(result.status(), result.out())).containsExactly(1, SLIPPED + " 64-0\n");
        assertThat(result.err()).hasLineCount(2).endsWith("  --accept 1  Move 6 is written as d8, but was d6.\n");
    }

    @Test
    void aWrongPassIsMendedOnlyIfThatIsAccepted() {
        String game = "e6 pass f4e3f6g5d6e7f5c5\n";

        assertThat(CLI.run("reversi repair --to same", game).err()).contains("--accept 1  The squares are right");
        assertThat(CLI.run("reversi repair --to transcript --accept unique", game)
                        .out())
                .isEqualTo(Read.GAME + "\nNote: as written, moves e6paf4e3f6g5d6e7f5c5\n");
    }

    @Test
    void missingLastMovesAreSuggestedButNeverUnique() {
        Cli.Result result = CLI.run("reversi repair --to same --accept unique", LACKS_THREE + " 18-46");

        assertThat(result.out()).isEqualTo(LACKS_THREE + " 18-46");
        assertThat(result.err()).contains("--accept 1  The record stops early, and the game went on with h7 h2 h1.\n");
    }

    @Test
    void theMiscountsOfARealTournamentGetTheBoardsScoreFirst() throws IOException {
        String file = Files.readString(SharedData.path("tournaments/flipthedisc-579.json"));

        assertThat(CLI.run("reversi repair --to same", file).err())
                .contains(
                        "--accept 10  The moves are right. The result is miscounted, and was 33-31.",
                        "--accept 15  The moves are right. The result is miscounted, and was 42-22.",
                        "--accept 38  The moves are right. The result is miscounted, and was 27-37.")
                .doesNotContain("other way round", "unique");
    }

    @Test
    void aWorkbookComesBackAsItsSheetInCsv() {
        byte[] workbook = Writers.workbook(List.of(
                List.of("Cup"),
                List.of(),
                List.of("Black", "White", "Moves", "Remark"),
                List.of("Zoë", "Bo", SLIPPED + " 64-0", "=1+1, or so")));

        Cli.Result result = CLI.run(List.of("reversi", "repair", "--to", "same", "--accept", "1"), workbook);

        assertThat(result.out().lines())
                .containsExactly(
                        "Cup",
                        "",
                        "Black,White,Moves,Remark,AsWritten",
                        "Zoë,Bo," + Read.GAME + " 64-0,\"'=1+1, or so\",moves " + SLIPPED + " 64-0");
        assertThat(result.err()).contains("The file is not text, so it comes back as CSV");
    }

    @Test
    void eachOfSeveralFilesKeepsItsRoundsAndItsPairings() {
        byte[] zip = Writers.zip(Map.of(
                "1.csv", "Event,Black,White,Score\nCup,Ann,Bo,40-24".getBytes(UTF_8),
                "2.csv", "Event,Black,White,Score\nCup,Cy,Di,20-44".getBytes(UTF_8),
                "3.csv", "Event,Black,White,Score\nCup,Ann,Di,".getBytes(UTF_8)));

        String csv = CLI.run(List.of("reversi", "convert", "--to", "same"), zip).out();

        assertThat(csv.replace("\"", "")).contains("moves,FromFile\r\n", "40-24,,1.csv", "Ann,Di,Cup,,,,,,,3.csv");
        assertThat(CLI.run("reversi standings", csv).out())
                .isEqualTo(CLI.run(List.of("reversi", "standings"), zip).out());
    }

    @ParameterizedTest
    @ValueSource(strings = {"audit", "standings", "repair --to csv", "convert --to csv --skip-faulty"})
    void aMessageGivesTheIndexThatFlagsTake(String command) {
        byte[] zip =
                Writers.zip(Map.of("1.txt", "Ann 40-24 Bo".getBytes(UTF_8), "2.txt", "Ann 50-24 Cy".getBytes(UTF_8)));

        Cli.Result result = CLI.run(Text.words("reversi " + command, 9), zip);

        assertThat(result.out() + result.err()).contains("stdin/2.txt:1: game 1 (index 2)");
    }

    @Test
    void aFaultyCorrectionNeverTakesAGameOutOfItsFile() {
        Cli.Result result =
                CLI.run("reversi convert --to same --skip-faulty --replace [{\"index\":1,\"moves\":\"a1\"}]", CLUB);

        assertThat(List.of(result.status(), result.out())).containsExactly(2, "");
        assertThat(result.err()).contains("Game 1, in line 3, is faulty as it is replaced.");
    }

    /** With the result that it is given, and the file that comes back. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Bo (W) 27:37 (B) Ann                       | 31-33         | Bo (W) 33:31 (B) Ann⏎Note: as written, result 27 / 37
            Ann - Bo⏎Winner: Bo⏎Score: 24-40           | 40-24         | Ann - Bo⏎Winner: Ann⏎Score: 40-24⏎Note: as written, result Bo / 24-40
            Ann - Bo: f5d6                             | Bo resigned   | Ann - Bo: f5d6 1-0 (resigned)⏎Note: as written, no result
            black;white;result;moves⏎Ann;Bo;;f5        | 1-0           | black;white;result;moves;AsWritten⏎Ann;Bo;1-0;f5;no result
            black,white,result,reason⏎Ann,Bo,01-Mar,   | 0-1 on time   | black,white,result,reason,AsWritten⏎Ann,Bo,0-1,on time,result 01-Mar
            black,white,winner,margin⏎Ann,Bo,Bo,4      | 36-28         | black,white,winner,margin,AsWritten⏎Ann,Bo,Ann,8,result Bo / 4
            Cy 33-31 Di                                | 0-1 on time   | Cy 0-1 Di (on time)⏎Note: as written, result 33-31
            Cy 33-31 Di (on time)                      | 31-33         | Cy 31-33 Di⏎Note: as written, result 33-31 / on time
            Bo - Di 1-0 forfeit                        | 0-1 forfeit   | Bo - Di 0-1 forfeit⏎Note: as written, result 1-0 / forfeit
            Cy - Di⏎Cy wins                            | 30-34         | Cy - Di⏎30-34⏎Note: as written, result Cy wins
            b,w,result⏎Ann,Bo,33-31                    | *             | b,w,result,AsWritten⏎Ann,Bo,*,result 33-31
            b,w,score,b points,w points⏎A,B,25-39,0,1  | 40-24         | b,w,score,b points,w points,AsWritten⏎A,B,40-24,1,0,result 25-39 / 0 / 1
            b,w,score1,score2,winner⏎Ann,Bo,33,31,Ann  | 0-1 forfeit   | b,w,score1,score2,winner,AsWritten⏎Ann,Bo,,,0-1 (forfeit),result 33 / 31 / Ann
            b,w,score1,score2,winner,reason⏎A,Z,33,31,A, | 0-1 forfeit | b,w,score1,score2,winner,reason,AsWritten⏎A,Z,,,Z,forfeit,result 33 / 31 / A
            b,w,winner⏎'=1+1,Bo,Bo                     | 1-0           | b,w,winner,AsWritten⏎'=1+1,Bo,black,result Bo
            [Result "1-0"]⏎⏎1. f5 1-0                  | 0-1 on time   | [Result "0-1"]⏎[Termination "time forfeit"]⏎[AsWritten "result 1-0"]⏎⏎1. f5 0-1
            (;GM[Othello]B[f5];)                       | 1-0 resigned  | (;GM[Othello]RE[+64.000:r]CO[AsWritten: no result]B[f5];)
            %%Tournament: Cup⏎1 (41)>(23) 2 B⏎         | 23-41         | %%Tournament: Cup⏎1 (23)<(41) 2 B % AsWritten: result (41)>(23)⏎
            """)
    void aCorrectionTakesTheFormOfWhatItReplaces(String file, String result, String corrected) {
        String replace = "[{\"index\": 1, \"result\": \"" + result + "\"}]";

        Cli.Result answer = CLI.run(
                List.of("reversi", "convert", "--to", "same", "--replace", replace),
                Read.unfolded(file).getBytes(UTF_8));

        assertThat(answer.out()).as(answer.err()).isEqualTo(Read.unfolded(corrected));
        assertThat(answer.err()).hasLineCount(1).endsWith("Replaced.\n");
    }

    @Test
    void aCorrectionThatWouldSpoilAnotherRowIsRefused() {
        // The added column would take in the stray cell, and hide that row's fault.
        String table = "black,white,moves\nAnn,Bo," + SLIPPED + " 64-0\nCy,Di,f5d6,late\n";

        Cli.Result result = CLI.run("reversi repair --to same --accept 1", table);

        assertThat(List.of(result.status(), result.out())).containsExactly(2, "");
        assertThat(result.err()).contains("Game 2 would not be read as it should");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            repair --to same --accept 1           | --accept has 1, but that game has no candidate
            repair --to same --accept 2:2         | --accept has 2:2, but that game has only 1
            repair --to same --accept 9           | --accept has 9, but no such game
            repair --to same --accept 2 --games 3 | --accept has 2, but no such game
            repair --to same --accept 2,2:1       | each once
            repair --to same --result *           | does not go with --result
            repair --accept 2                     | with --to
            repair --to same --json               | without --json
            convert --to same --games 2           | does not go with --games
            """)
    void aChoiceThatCannotBeMetIsRefused(String command, String cause) {
        Cli.Result result = CLI.run("reversi " + command, CLUB);

        assertThat(List.of(result.status(), result.out())).containsExactly(2, "");
        assertThat(result.err()).containsOnlyOnce(cause);
    }
}
