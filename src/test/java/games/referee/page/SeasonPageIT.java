package games.referee.page;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.RandomGames;
import games.referee.support.Cli;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** A season on the page, from the file as it was typed to the saved one. */
@EnabledIfSystemProperty(named = "with", matches = ".*browser.*")
class SeasonPageIT extends OnThePage {
    private static final String SEASON = """
            Round,Date,Black,White,Result,Moves
            1,2026-03-01,Zoë,Bo,64-0,e6f4e3f6g5d6e7f5c5
            1,2026-03-01,Cy,Di,21-43,%s
            2,2026-03-08,ZOË,Cy,64-0,e6f4e3f6g5d8e7f5c5
            2,2026-03-08,Bo,Di,0-64,e6f4e3f6g5d6e7f5c5
            3,2026-03-15,Di,Zoë,Di resigned,f5d6c3d3
            3,2026-03-15,Bo,Cy,0-1 forfeit,
            4,2026-03-22,Bo,Di,,
            """.formatted(WHOLE_GAME);

    @Test
    void aFileThatHoldsNoGamesIsNamed() {
        drop("empty.txt", "");
        assertThat(page.text("#offer")).isEqualTo("empty.txt is empty.");
        drop("list.json", "[1, 2]");
        assertThat(page.text("#offer")).contains("list.json", "no recognisable game");
    }

    @Test
    void aWorkbookIsListedBySheetAndComesBackWhole() throws Exception {
        Path workbook = Path.of("src/test/resources/inputs/club.xlsx").toAbsolutePath();
        choose(workbook);
        page.click("#convert");

        assertThat(saved("club-checked.xlsx")).hasSameBinaryContentAs(workbook);
        assertThat(page.text("#findings")).contains("a workbook");
        assertThat(page.text(game(3))).contains("March, line 7", "turned into a date");
    }

    @Test
    void aRefusedEncodingAndColumnsAreChosenOnTheSpotAndTheFileComesBackInThem(@TempDir Path folder) throws Exception {
        Charset central = Charset.forName("windows-1250");
        String file = "Crni;Bijeli;Rezultat;Stol\r\nŁucja;Bo;33-32;1\r\n";
        choose(Files.writeString(folder.resolve("klub.csv"), file, central));
        assertThat(page.text("#offer")).contains("Line 2 is not in UTF-8").doesNotContain("in encoding");

        page.click("#encoding [value=windows-1250]");
        assertThat(page.text("#offer")).contains("'Rezultat' is not understood").doesNotContain("in columns");
        page.click(
                "[data-header=Rezultat] [value=result]",
                "[data-header=Crni] [value=black]",
                "[data-header=Bijeli] [value=white]");
        page.click("#doubts a");
        page.fill("#result", "33-31");
        page.click("#keep-in-season", "#to-season", "#convert");

        assertThat(page.text("#standings")).contains("1 Łucja 1 1 0 0 0 1.0 33");
        assertThat(saved("klub-checked.csv"))
                .content(central)
                .isEqualTo("Crni;Bijeli;Rezultat;Stol;AsWritten\r\nŁucja;Bo;33-31;1;result 33-32\r\n");

        choose(Files.writeString(
                folder.resolve("klub.csv"), file.replace("Stol\r\n", "Stol\r\nCy;Di;20-44;2\r\n"), central));
        page.click("#offer [data-do=setEncoding]");
        assertThat(page.text(game(2))).contains("Łucja – Bo", "Mended");
    }

    @Test
    void everyGameIsListedAndOpensAndLeadsBack() {
        drop("season.csv", SEASON);
        assertThat(page.text("#skipped")).contains("line 8: 4,2026-03-22,Bo,Di");
        assertThat(page.text(game(6))).contains("Bo – Cy", "0-1 forfeit", "No moves");
        assertThat(page.text(game(1))).contains("Zoë – Bo", "64-0", "2026-03-01, round 1", "Checked");
        assertThat(page.text(game(3))).contains("line 4", "Move 6, d8, is illegal");
        assertThat(page.text(game(5))).contains("Di resigned", "Stops after 4 moves");

        page.click("#player [value=Zoë]");
        assertThat(page.text("#games"))
                .contains("Zoë – Bo", "ZOË – Cy", "Di – Zoë")
                .doesNotContain("Cy – Di");

        page.click(game(3));
        assertThat(page.text("#step")).isEqualTo("Move 4 of 4");
        page.click("#to-season");
        assertThat(page.text(".games [aria-current=true]")).contains("Di – Zoë");
        assertThat(page.attributes(".games a", "href")).hasSize(3);
    }

    @Test
    void theSavedFileHasTheMendsWithTheirDatesAndRounds(@TempDir Path folder) throws Exception {
        choose(Files.writeString(folder.resolve("spring.csv"), SEASON));
        page.click("#to [value=csv]", "#convert");
        assertThat(page.text("#converted")).contains("Nothing was saved", "Game 3 (ZOË – Cy)", "Game 4 (Bo – Di)");

        page.click(
                game(3),
                "#d6",
                "#keep-in-season",
                "#to-season",
                game(4),
                ".choices button",
                "#keep-trial",
                "#to-season");
        assertThat(page.text("#converted")).isEmpty();
        page.click("#convert");

        assertThat(page.text("#converted")).isEqualTo("Saved as spring-checked.csv, with 2 mends.");
        assertThat(Files.readString(saved("spring-checked.csv"))
                        .replace("\"", "")
                        .lines())
                .hasSize(8)
                .contains(
                        "ZOË,Cy,,,2026-03-08,2,,64-0," + SHORTEST + ",moves e6f4e3f6g5d8e7f5c5",
                        "Bo,Di,,,2026-03-08,2,,64-0," + SHORTEST + ",result 0-64",
                        "Bo,Di,,,2026-03-22,4,,,,");
        assertThat(line.callsTo("/audit")).extracting(Relay.Call::contentType).containsOnly("application/octet-stream");
    }

    @Test
    void theGamesThatAreLeftOutAreNamed(@TempDir Path folder) throws Exception {
        choose(Files.writeString(folder.resolve("games.txt"), SHORTEST + "\nf5f5\n"));
        page.click("#to [value=pgn]", "#convert");
        assertThat(page.text("#converted"))
                .contains("Game 2", "leave out faulty games")
                .doesNotContain("skipFaulty");

        page.click("#skip [value=yes]", "#convert");
        assertThat(page.text("#converted")).contains("Saved as games.pgn, without 1 game", "Game 2", "f5, is illegal");
        assertThat(saved("games.pgn")).content().contains("1. e6 f4");
    }

    @Test
    void aLargeFileGoesAsItIsAndKeepsItsEncoding(@TempDir Path folder) throws Exception {
        String large = SEASON + " ".repeat(1_500_000);
        choose(Files.writeString(folder.resolve("large.csv"), large, StandardCharsets.UTF_16));

        page.click("#to [value=pgn]", "#skip [value=yes]", "#convert");

        assertThat(page.text("#converted")).contains("without 2 games", "Game 3 (ZOË – Cy)", "lacks 1 line");
        assertThat(saved("large.pgn")).content(StandardCharsets.UTF_8).contains("[Black \"Zoë\"]");
        assertThat(line.callsTo("/v1/")).extracting(Relay.Call::contentType).containsOnly("application/octet-stream");
    }

    @Test
    void aLargeFileIsNotSavedWithoutTheMendsOfItsGames(@TempDir Path folder) throws Exception {
        drop("season.csv", SEASON);
        page.click(game(3), "#d6", "#keep-in-season");
        choose(Files.writeString(folder.resolve("large.csv"), SEASON + " ".repeat(3_000_000)));
        line.reset();

        page.click("#convert");

        assertThat(page.text(game(3))).contains("Mended");
        assertThat(page.text("#converted")).contains("no room for mends", "Zip it");
        assertThat(line.callsTo("/convert")).isEmpty();
    }

    @Test
    void onlyASoundMendGoesIntoTheSeasonWhereItOutlastsAnotherFileAndANewRow() {
        drop("season.csv", SEASON);
        page.click(game(4));
        page.fill("#result", "60-4");
        page.click("#keep-in-season");
        assertThat(page.text("#note")).contains("not in the season yet", "the game ends 64-0");

        page.fill("#result", "1-0");
        page.click("#keep-in-season");
        drop("other.txt", SHORTEST);
        assertThat(page.text("#findings")).contains("1 unsaved mend");
        drop("season.csv", SEASON.replace("Moves\n", "Moves\n1,2026-03-01,Ed,Flo,,f5\n"));
        assertThat(page.text(game(5))).contains("Mended. The result is 1-0, and was 0-64.");

        page.click(".games .mended button");
        assertThat(page.text(game(5))).contains("0-64", "the game ends 64-0");
    }

    @Test
    void theFirstClickAfterAResultIsTypedIsTaken() {
        page.showOn(360, "light");
        drop("season.csv", "Black,White,Result,Moves\nAnn,Bo,0-64,e6f4e3f6g5d8e7f5c5");
        page.click(game(1), "#d6");
        page.find("#result").sendKeys(Keys.chord(Keys.CONTROL, "a"), "64-0");

        // The press ends the typing. A shorter panel would then scroll the button from under the pointer.
        new Actions(page.driver())
                .clickAndHold(page.find("#keep-in-season"))
                .pause(120)
                .release()
                .perform();
        page.settle();

        assertThat(page.text("#note")).isEqualTo("The mend is in the season.");
    }

    @Test
    void aTypedResultOverrulesThatOfASuggestedMend() {
        drop("season.csv", SEASON);
        page.click(game(4), ".choices button");

        page.fill("#result", "1-0");
        page.click("#keep-trial", "#to-season");

        assertThat(page.text(game(4))).contains("The result is 1-0, and was 0-64.");
    }

    @Test
    void aChangeThatIsNotKeptIsNeitherLostNorHidden() {
        drop("season.csv", SEASON);
        page.click(game(5));
        assertThat(page.text("#verdict")).contains("The result is 0-1 (resigned), and the moves stop early");
        page.click("#c4", "#to-season", game(3), ".choices button");
        line.lose("/convert");

        page.clickAtOnce("#keep-trial", "nav [data-value=files]");

        assertThat(page.text(game(3))).contains("not kept yet. At move 6, d6 replaces d8.");
        assertThat(page.text(game(5))).contains("not kept yet. At move 5, c4 is added.");
        assertThat(page.text("#findings")).contains("Your change to game 5 is not kept yet.");
        page.click(game(5));
        assertThat(page.text("#step")).isEqualTo("Move 5 of 5");
    }

    @Test
    void undoSaysThatTheSeasonStillHasTheMend() {
        drop("season.csv", SEASON);
        page.click(game(3), ".choices button", "#keep-trial", "#undo", "#undo");
        assertThat(page.text("#verdict")).contains("d8, is illegal", "The season still has your mend");

        page.click("#verdict [data-do=takeBack]", "#to-season");
        assertThat(page.text("#findings")).contains("2 faults").doesNotContain("mended");
    }

    @Test
    void aGameWhoseSeasonIsNotOpenSaysSo() {
        drop("season.csv", SEASON);
        page.click(game(3));
        assertThat(page.text("#verdict")).doesNotContain("not open");

        page.reload();
        page.click(".choices button", "#keep-trial");

        assertThat(page.text("#verdict")).contains("season is not open here, so no change reaches it");
    }

    @Test
    void theStandingsAreThoseOfTheCommandLineUnderTheSameTerms() {
        drop("season.csv", SEASON);
        assertThat(page.text("#standings")).isEqualToNormalizingWhitespace(printed("standings", SEASON));

        page.fill("#brightwell", "2.5");
        page.click("#withdraw [value=Di]");
        drop("season.csv", SEASON + "\n");

        assertThat(page.text("#standings").replace("Di (withdrawn)", "Di"))
                .isEqualToNormalizingWhitespace(printed("standings --brightwell 2.5 --withdrawn Di", SEASON));
        page.click("#withdrawn button");
        assertThat(page.text("#standings")).doesNotContain("withdrawn");
    }

    @Test
    void theCurlOfAPastedOrMendedSeasonGivesWhatIsShown(@TempDir Path folder) throws Exception {
        String cup = "Black,White,Result,Moves\nO'Neil,Bo,0-64," + SHORTEST + "\nBo,Cy,40-24,\n";
        paste(cup);
        assertThat(curl("#ranked", folder).at("/players/0/name").asText()).isEqualTo("Bo");

        choose(Files.writeString(folder.resolve("our cup.csv"), cup));
        page.fill("#brightwell", "0");
        assertThat(curl("#ranked", folder).at("/players/0/tieBreak").asInt()).isEqualTo(104);

        page.click(game(1), ".choices button", "#keep-trial", "#to-season");
        assertThat(curl("#ranked", folder).at("/players/0/name").asText()).isEqualTo("O'Neil");
    }

    @Test
    void aRowLeadsToItsWorstMoveAndThroughItsMistakesInEveryGame() {
        drop("cup.csv", "Black,White,Moves\nCy,Di," + WHOLE_GAME + "\nBo,DI," + SHORTEST);
        page.click("#review-all", "#summary [data-value=worst]", "#summary [data-value=worst]");
        String worst = page.text("#summary .worst");
        assertThat(page.text("#summary tbody")).startsWith("Di 2 1.0");
        assertThat(worst).endsWith(" in game 2, move 8");

        page.click("#summary .worst");
        assertThat(page.text("#lesson")).contains("DI played f5, which gave away about " + worst.split(" ", 2)[0]);

        page.click("#to-season", "#summary .practise");
        assertThat(page.text("#panel")).contains("Mistake 1 of 2. DI played f5");
        page.click("#next-exercise");
        assertThat(page.text(".comment")).contains("Game 1", "Mistake 2 of 2. Di played h8");
    }

    @Test
    void theTableOfLossesIsThatOfTheCommandLine() {
        String file = SEASON.replace("d8e7f5", "d6e7f5") + "4,2026-03-22,Ed,Bo,,f5a1\n";
        drop("season.csv", file);
        page.fill("#season-imposed", "2");

        page.click("#review-all");

        assertThat(page.text("#summary").replace("Practise", ""))
                .isEqualToNormalizingWhitespace(printed("review --level 8 --opening-moves 2 --summary", file));
        assertThat(page.text("#reviewed")).contains("5 of 5 games", "Game 7 (Ed – Bo): Move 2, a1, is illegal");
        String losses = page.text(game(2))
                .replaceAll("(?s).*Discs lost: (\\d+) by black, (\\d+) by white.", "Cy \\\\d+ $1 .*Di \\\\d+ $2 ");
        page.click(game(2));
        assertThat(page.text("#totals")).containsPattern("(?s)" + losses);
    }

    @Test
    void thePointsNeedNoReviewAndFollowAMend() {
        drop("cup.csv", "Black,White,Result,Moves\nAnn,Bo,0-64," + SHORTEST + "\nBo,Cy,40-24,\nAnn,Bye,,\n");
        assertThat(page.text("#standings")).contains("1 Bo 2 2 0 0 0 2.0", "2 Ann 1 0 0 1 1 1.0");
        assertThat(page.text("#doubts")).contains("1 doubt", "would change the ranks");

        page.click(game(1), ".choices button", "#keep-trial", "#to-season");

        assertThat(page.text("#standings")).contains("1 Ann 1 1 0 0 1 2.0", "2 Bo 2 1 0 1 0 1.0");
        assertThat(page.text("#ranked")).doesNotContain("doubt");
    }

    @Test
    void aReviewCanBeStoppedAndOutlastsAFailure() {
        drop(
                "many.txt",
                IntStream.range(0, 130)
                        .mapToObj(seed -> RandomGames.whole(seed).transcript().substring(0, 16))
                        .collect(Collectors.joining("\n")));
        assertThat(page.text("#games")).contains("Page 1 of 2");

        page.driver().executeAsyncScript("""
                const poll = () => document.querySelector("#reviewed progress").value > 0
                    ? (document.querySelector("#stop-review").click(), arguments[0]())
                    : setTimeout(poll, 10);
                document.querySelector("#review-all").click();
                poll();""");
        page.settle();
        assertThat(page.text("#reviewed")).contains("20 of 130 games");

        line.lose("/batch");
        page.click("#review-all");
        assertThat(page.text("#reviewed")).contains("20 of 130", "cannot be reached");

        line.reset();
        page.click("#review-all");
        assertThat(page.text("#reviewed")).contains("130 of 130").doesNotContain("cannot be reached");
        assertThat(line.callsTo("/batch").stream().distinct()).hasSize(6);
    }

    @Test
    void aSeasonThatTakesSeveralAnswersIsListedWhole() {
        paste((SHORTEST + "\n").repeat(2_600) + "f5a1");

        page.click("#only [value=faulty]");

        assertThat(page.text("#findings")).contains("2,601 games, 1 fault");
        assertThat(page.text(".games")).startsWith("2601");
    }

    private static String printed(String command, String file) {
        return Cli.inThisProcess(false, Map.of())
                .run("reversi " + command, file)
                .out();
    }

    private static String game(int place) {
        return ".games li:nth-child(" + place + ") a";
    }

    private void choose(Path file) {
        page.click("nav [data-value=files]");
        page.find("#file").sendKeys(file.toString());
        page.settle();
    }

    private Path saved(String name) throws Exception {
        Path file = downloads.resolve(name);
        for (int wait = 0; wait < 200 && !(Files.exists(file) && Files.size(file) > 0); wait++) {
            Thread.sleep(50);
        }
        return file;
    }
}
