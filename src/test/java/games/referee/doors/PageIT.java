package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.contract.ReconstructCases;
import games.referee.reversi.RandomGames;
import games.referee.support.Browser;
import games.referee.support.PackagedServer;
import games.referee.support.Shell;
import games.referee.support.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

@EnabledIfSystemProperty(named = "with", matches = ".*browser.*")
class PageIT {

    private static final String MARKUP = "<img src=x onerror=alert(1)> it's";

    private static PackagedServer server;
    private static Browser page;

    @BeforeAll
    static void start(@TempDir Path folder, @TempDir Path profile) throws Exception {
        server = PackagedServer.start(folder);
        page = Browser.start(profile);
    }

    @AfterAll
    static void stop() {
        server.close();
        page.close();
    }

    @BeforeEach
    void open() {
        page.open(server.url(), 1100);
    }

    @AfterEach
    void nothingWentWrongOrCameFromElsewhere() {
        assertThat(page.errors()).isEmpty();
        assertThat((List<?>)
                        page.driver().executeScript("return performance.getEntriesByType('resource').map(r => r.name)"))
                .isNotEmpty()
                .allMatch(url -> url.toString().startsWith(server.url() + "/"));
    }

    @Test
    void playsAMatchInBothLanguages() throws Exception {
        page.fill("#first-to", "2");
        page.click("#player1 [value=Spock]", "#player2 [value=paper]", "#judge");
        assertThat(page.text("#round")).contains("player2 wins", "paper disproves Spock");
        assertThat(curl("#round").path("rule").asText()).isEqualTo("paper disproves Spock");

        page.click("#language [value=nl]", "#player2 [value=Spock]", "#judge");
        assertThat(page.text("#round")).contains("gelijkspel");
        page.click("#player1 [value=lizard]", "#player2 [value=rock]", "#judge");
        assertThat(page.text("#player1")).contains("hagedis");
        assertThat(page.text("#match")).contains("0-2", "Speler 2 wint de wedstrijd");
        assertThat(curl("#match").path("rounds")).hasSize(3);
        page.photograph("#rpsls", "match");

        page.click("#computer", "#judge");
        assertThat(page.find("#player2").isDisplayed()).isFalse();
        assertThat(curl("#match").path("rounds")).hasSize(1);

        page.fill("#first-to", "0");
        page.click("#judge");
        assertThat(page.text("#round-problem")).contains("firstTo must be");
        page.photograph("#rpsls", "match-refused");
    }

    @Test
    void judgesAPastedBoardAndPlaysOn() throws Exception {
        page.photograph("#reversi", "opening");
        paste("........\n........\n........\n..bbb...\n...bw...\n........\n........\n........", "#read-board");
        assertThat(page.text("#position")).contains("White to move", "disc count", "c3, c5, e3");
        assertThat(page.attributes("#board .legal", "id")).containsExactlyInAnyOrder("c3", "c5", "e3");

        page.click("#c5");
        assertThat(page.text("#position")).contains("Black to move");
        assertThat(page.attributes("#d5", "aria-label")).containsExactly("d5, white");
        assertThat(curl("#position").path("moves").asText()).isEqualTo("c5");

        page.click("#a1");
        assertThat(page.text("#board-problem")).contains("a1, is illegal");
        page.photograph("#reversi", "illegal-move");
    }

    @Test
    void stepsThroughRecordsWithAPassAnEndOrAStartOfTheirOwn() throws Exception {
        paste("f5f6d3g5h5h4f7h6", "#read-record");
        assertThat(page.text("#position")).contains("White to move", "Black has no move and passes");

        paste("e6f4e3f6g5d6e7f5c5", "#read-record");
        assertThat(page.text("#position")).contains("black wins 64-0");
        page.photograph("#reversi", "game-over");

        paste("(;GM[Othello]BO[8 *O" + "-".repeat(54) + "O*------ O]W[c8]B[c1];)", "#read-record");
        page.click("#first");
        assertThat(page.attributes("#board .white", "id")).containsExactly("b1", "a8");
        assertThat(page.text("#step")).isEqualTo("Move 0 of 2");
        page.click("#forward");
        assertThat(page.attributes("#board .last", "id")).containsExactly("c8");
    }

    @Test
    void reconstructsAndStepsThroughTheGame() throws Exception {
        paste(ReconstructCases.AFTER_A_PASS.replace(' ', '\n'), "#read-board");
        assertThat(page.text("#position")).contains("Black to move");
        page.click("#due [value=white]", "#budget [value='10000']", "#reconstruct");
        assertThat(page.text("#reconstruction")).contains("Reachable", "16 moves and 1 pass", "white to move");
        assertThat(curl("#reconstruction").path("moves").asText()).isEqualTo(page.text("#reconstruction code"));
        page.photograph("#reversi", "reachable");

        page.click("#back", "#back");
        assertThat(page.text("#step")).isEqualTo("Move 14 of 16");
        assertThat(page.attributes("#board :is(.black, .white)", "id")).hasSize(18);
    }

    @Test
    void showsThatItIsWorkingUntilItGivesUp() throws Exception {
        paste(ReconstructCases.UNDECIDED, "#read-board");
        page.click("#budget [value='10000']");
        page.find("#reconstruct").click();
        assertThat(page.text("#reconstruction .working")).contains("Searching");
        page.photograph("#reversi", "working");

        page.settle();
        assertThat(page.text("#reconstruction")).contains("Unknown").doesNotContain("Searching");
        page.photograph("#reversi", "unknown");
    }

    @Test
    void judgesDiscsThatWereClickedOntoTheBoard() throws Exception {
        page.click("#tool [value=b]", "#a1");
        assertThat(page.text("#board-problem")).contains("a1 cannot have been played");
        page.photograph("#reversi", "impossible");

        page.click("#tool [value='.']", "#a1", "#tool [value=w]", "#c4", "#reconstruct");
        assertThat(page.text("#board-problem")).isEmpty();
        assertThat(page.text("#reconstruction")).contains("Unreachable", "c4");
        page.photograph("#reversi", "unreachable");
    }

    @Test
    void worksByKeyboard() {
        page.find("nav a:last-child").sendKeys(Keys.TAB);
        page.press(Keys.ARROW_UP, Keys.ENTER);
        assertThat(page.attributes("#d3", "aria-label")).containsExactly("d3, black, last move");

        page.press(Keys.TAB, Keys.SPACE);
        assertThat(page.text("#step")).isEqualTo("Move 0 of 1");

        page.find("#player1 :checked").sendKeys(Keys.ARROW_RIGHT);
        page.press(Keys.TAB, Keys.TAB, Keys.ENTER);
        assertThat(page.text("#round")).contains("rock").doesNotContain("draw");
    }

    @Test
    void auditsAChosenFileAndKeepsItsTextAsText(@TempDir Path folder) throws Exception {
        String games = "[Black \"%s\"]\n1. f5 d6 2. a1 *\n\n[Black \"Ann\"]\n[White \"Bo\"]\n1. f5 f6 *\n";
        Path file = Files.writeString(folder.resolve(MARKUP + ".pgn"), games.formatted(MARKUP));
        page.find("#file").sendKeys(file.toString());
        page.settle();
        assertThat(page.text("#findings")).contains("2 games, 1 fault", MARKUP + " Move 3", "a1, is illegal");
        assertThat(curl("#findings", folder).path("faultCount").asInt()).isEqualTo(1);
        page.photograph("#audit", "audit");

        paste(MARKUP, "#read-record");
        assertThat(page.text("#pasted-problem")).contains("<img");
        assertThat(page.attributes("img", "src")).isEmpty();
        page.photograph("#reversi", "unreadable");
    }

    @Test
    void auditsADroppedFile() throws IOException {
        drop("f5d6\nf5f6");
        assertThat(page.text("#findings")).contains("2 games, 0 faults");

        drop("Dear club");
        assertThat(page.text("#file-problem")).contains("no recognisable game");
        assertThat(page.text("#findings")).isEmpty();
        page.photograph("#audit", "audit-refused");
    }

    @Test
    void fitsAPhone() throws IOException {
        page.open(server.url(), 340);
        paste(RandomGames.whole(1).transcript(), "#read-record");
        drop("f5d6a1\nf5f6");
        page.click("#reconstruct", "#judge");

        for (String part : List.of("reversi", "audit", "rpsls")) {
            assertThat(page.find("#" + part).getDomProperty("scrollWidth"))
                    .as(part)
                    .isEqualTo(page.find("#" + part).getDomProperty("clientWidth"));
            page.photograph("#" + part, "phone-" + part);
        }
    }

    private static void paste(String text, String button) {
        page.fill("#pasted", text);
        page.click(button);
    }

    private static void drop(String content) {
        page.driver().executeScript("""
                const dataTransfer = new DataTransfer();
                dataTransfer.items.add(new File([arguments[1]], "season.txt"));
                arguments[0].dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
                """, page.find("#drop"), content);
        page.settle();
    }

    private static JsonNode curl(String result) throws Exception {
        return curl(result, Path.of("."));
    }

    /** Runs the command that a result shows. */
    private static JsonNode curl(String result, Path folder) throws Exception {
        return Trees.parse(Shell.run(folder, page.text(result + " .command pre")));
    }
}
