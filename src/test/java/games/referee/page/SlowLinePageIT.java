package games.referee.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.chrome.ChromeDriver;

/** No click is lost, and nothing untrue is said, when the server is slower than a click or does not answer. */
@EnabledIfSystemProperty(named = "with", matches = ".*browser.*")
class SlowLinePageIT extends OnThePage {
    @Override
    boolean hasAnUnevenLine() {
        return false;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Promise.resolve(new Response("{}", { status: 429 }))                                                   | is busy
            Promise.resolve(new Response("<html>", { status: 502, headers: { "Content-Type": "text/html" } }))     | went wrong at the server
            Promise.reject(new TypeError("offline"))                                                               | cannot be reached
            new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)))              | took too long
            """)
    void aFailingServerGetsAPlainMessageAndAWayOn(String response, String message) {
        page.run(
                "window.real = [fetch, AbortSignal.timeout]; AbortSignal.timeout = () => real[1].call(AbortSignal, 300); window.fetch = (url, { signal }) => "
                        + response);
        page.click("#f5");
        assertThat(page.text("#verdict")).contains(message, "Move 1 is not on the board yet");
        assertThat(squares(":is(.black, .white)")).hasSize(4);

        page.run("[window.fetch, AbortSignal.timeout] = real");
        page.click("#verdict button");
        assertThat(page.text("#verdict")).contains("White to move");
    }

    @Test
    void aSlowServerShowsThatItIsAwaited() {
        page.run("window.fetch = () => new Promise(() => {}); document.querySelector('#f5').click()");
        assertThat(page.text("#verdict .working")).isEqualTo("One moment…");
    }

    @Test
    void aFailureAtLoadLeavesAWayOn() {
        open("reversi?moves=f5d6");
        ChromeDriver chromium = (ChromeDriver) page.driver();
        chromium.executeCdpCommand("Network.enable", Map.of());
        chromium.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/view.js")));
        chromium.navigate().refresh();
        assertThat(page.text("#loading")).contains("try again");

        chromium.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/v1/*")));
        page.reload();
        assertThat(page.text("#verdict")).contains("cannot be reached");

        chromium.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
        page.click("#verdict button");
        assertThat(page.text("#verdict")).contains("Black to move");
        assertThat(page.errors()).noneMatch(error -> error.contains("Uncaught"));
    }

    @Test
    void sixteenQuickEditsAreSixteenDiscsInTheColoursOfTheirTime() {
        line.delay(Relay.SLOW_MS);

        page.clickAtOnce(
                "#f5",
                tab("edit"),
                "#a1, #b1, #c1, #d1, #e1, #f1, #g1, #h1",
                "#controls [data-value=white]",
                "#a8, #b8, #c8, #d8, #e8, #f8, #g8, #h8");

        assertThat(squares(".black")).filteredOn(square -> square.endsWith("1")).hasSize(8);
        assertThat(squares(".white")).filteredOn(square -> square.endsWith("8")).hasSize(8);
        assertThat(squares(".black")).contains("f5");
    }

    @Test
    void quickMovesArePlayedInTheirOrder() {
        line.delay(Relay.SLOW_MS);

        page.clickAtOnce("#e6", "#f4", "#e3", "#f6", "#g5", "#d6", "#e7", "#f5", "#c5", "#back");

        assertThat(page.driver().getCurrentUrl()).contains("moves=" + SHORTEST, "at=8");
    }

    @Test
    void undoWithdrawsAClickThatIsStillWaiting() {
        page.click("#f5");
        line.delay(Relay.SLOW_MS);

        page.clickAtOnce("#d6", "#c3", "#undo");

        assertThat(page.text("#step")).isEqualTo("Move 2 of 2");
    }

    @Test
    void aFailureLeavesTheLastGoodBoardAndItsMoves() {
        paste("f5d6c3");
        List<String> discs = squares(".black");
        line.lose("/v1/");

        page.clickAtOnce("#d3", "#c4");
        assertThat(squares(".black")).isEqualTo(discs);
        assertThat(page.text("#moves")).contains("f5", "d6", "c3", "d3");
        assertThat(page.text(".comment")).contains("cannot be reached", "clicks after that were not taken");

        line.reset();
        page.click("#c4");
        assertThat(page.text("#step")).isEqualTo("Move 5 of 5");
    }

    @Test
    void everyViewOpensWhileTheServerIsDown() {
        paste("f5d6c3");
        line.lose("/");

        page.click("nav [data-value=gestures]");
        assertThat(page.text("#gestures")).contains("cannot be reached");
        page.click("nav [data-value=files]");
        drop("season.txt", SHORTEST);
        assertThat(page.text("#offer")).contains("cannot be reached");
        page.click("nav [data-value=reversi]", "#back");
        assertThat(squares(".last")).containsExactly("d6");

        line.reset();
        page.click("nav [data-value=files]", "#offer button");
        assertThat(page.text("#findings")).contains("1 game, 0 faults");
    }

    @Test
    void aCopyIsClaimedOnlyOnceItHasBeenMade() {
        ((ChromeDriver) page.driver())
                .executeCdpCommand(
                        "Browser.grantPermissions",
                        Map.of("permissions", List.of("clipboardReadWrite", "clipboardSanitizedWrite")));
        open("reversi?show=share&moves=f5d6");
        page.click("#controls [data-value=game]");
        line.lose("/replay");

        page.click("#as [value=pgn]", "#controls [data-value=game]");
        assertThat(page.text("#note")).startsWith("Nothing was copied.");
        assertThat(clipboard()).isEqualTo("f5d6");

        line.reset();
        line.delay(Relay.SLOW_MS);
        page.click("#controls [data-value=game]");
        assertThat(page.text("#note")).isEqualTo("Copied the game.");
        assertThat(clipboard()).contains("1. f5 d6");

        page.clickAtOnce("#c3", "#d3", "#c4", "#controls [data-value=game]");
        assertThat(clipboard()).contains("2. c3 d3", "3. c4");
    }

    @Test
    void aHeldKeyMakesOneSearchWhichOutlastsABusyServer() {
        open("reversi?show=advice&at=0&moves=" + WHOLE_GAME);
        line.reset();
        line.turnAwayTheNext(2);

        page.driver().executeAsyncScript("""
                const key = (type) => document.body.dispatchEvent(new KeyboardEvent(type, { key: "ArrowRight", bubbles: true }));
                const repeat = (left) => left ? (key("keydown"), setTimeout(repeat, 30, left - 1)) : (key("keyup"), arguments[0]());
                key("keydown");
                setTimeout(repeat, 400, 49);""");
        page.settle();

        assertThat(page.text("#panel")).contains("with perfect play");
        assertThat(line.callsTo("/v1/"))
                .hasSize(3)
                .containsOnly(line.callsTo("/evaluate").get(0));
    }

    private String clipboard() {
        return (String) page.driver().executeAsyncScript("navigator.clipboard.readText().then(arguments[0])");
    }
}
