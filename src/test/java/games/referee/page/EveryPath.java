package games.referee.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.contract.ReconstructCases;
import games.referee.contract.SampleCases;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;

/** The main paths, and the edges where a page that keeps its state in pieces goes wrong. In Chromium. */
abstract class EveryPath extends MainPaths {
    private static final String BLACK_CANNOT_MOVE =
            "........ ........ ...b.... ...bb..w ...bbbww .....b.w .....b.. ........";

    Path profile;

    @Test
    void reconstructIsAboutTheBoardInTheBox() {
        page.fill("#pasted", "b" + AFTER_C4.substring(1));
        page.click(tab("origin"));
        assertThat(page.text("#panel")).contains("Unreachable", "a1");

        page.click(tab("play"));
        page.fill("#pasted", AFTER_C4.substring(1));
        page.click(tab("origin"));
        assertThat(page.text("#pasted-note")).contains("row 1 has 7");
        assertThat(page.text("#panel")).doesNotContain("eachable");

        paste(AFTER_C4);
        page.click(tab("origin"));
        assertThat(page.text("#panel")).contains("Reachable", "1 move");
        assertThat(page.text("#verdict")).contains("A guess");
        page.click("#show-found");
        assertThat(page.text("#verdict")).contains("possible game").doesNotContain("Follows");
    }

    @Test
    void aSideBelongsToItsBoardAndMayHaveToPass() {
        paste(BLACK_CANNOT_MOVE);
        assertThat(page.text("#verdict"))
                .contains("White to move", "Only one side can move")
                .doesNotContain("passes");

        page.click(tab("edit"), "#side [value=black]", tab("origin"), "#time [value=long]");
        assertThat(page.text("#verdict")).contains("White to move", "Black has no move");
        assertThat(page.text("#panel")).contains("Reachable");

        paste(AFTER_C4);
        assertThat(page.text("#verdict")).contains("White to move", "A guess");
    }

    @Test
    void theLastMoveSettlesTheTurn() {
        paste(ReconstructCases.AFTER_A_PASS);
        page.click(tab("edit"), "#tool [value=last]", "#a1");
        assertThat(page.text("#pasted-note")).contains("cannot have been a1");
        page.click("#c6");
        assertThat(page.text("#verdict")).contains("White to move", "Given");
    }

    @Test
    void nothingLosesTheGame() {
        paste("f5d6c3d3");
        List<List<String>> detours = List.of(
                List.of(tab("edit"), "#side [value=white]"),
                List.of(tab("edit"), "#c5"),
                List.of(tab("origin"), "#show-found"),
                List.of(tab("play"), "#back", "#f3"));
        for (List<String> clicks : detours) {
            page.click(clicks.toArray(String[]::new));
            assertThat(page.text("#moves")).contains("The game is kept");
            page.reload();
            page.click("#leave-trial");
            assertThat(page.text("#step")).isEqualTo("Move 4 of 4");
        }
        page.click("#first", "#f5", "nav [data-value=files]", "nav [data-value=reversi]");
        page.reload();
        assertThat(page.text("#step")).isEqualTo("Move 1 of 4");
    }

    @Test
    void aRoundIsOneRoundAsItWasSubmitted() throws Exception {
        page.click("nav [data-value=gestures]");
        page.run(
                "const [rock, paper] = document.querySelectorAll('#hands button'); rock.click(); rock.click(); paper.click()");
        page.settle();
        assertThat(page.attributes("#match li", "class")).hasSize(1);
        JsonNode again = curl("#match");
        assertThat(page.text("#match li"))
                .startsWith("rock – " + again.path("player2").asText());

        page.click("#against [value=person]");
        new Actions(page.driver()).doubleClick(page.find("#hands button")).perform();
        page.settle();
        assertThat(page.text("#prompt")).contains("Player 2, your turn");
    }

    @Test
    void otherTermsAreAnotherMatch() {
        page.open(url + "/#gestures?against=person&to=1&rounds=0-1", 1100, "light");
        assertThat(page.text("#prompt")).isEqualTo("Player 2 wins the match.");
        page.fill("#first-to", "2");
        assertThat(page.text("#match")).contains("Player 1 0 – 0 Player 2");

        page.click("#set [value=own]");
        assertThat(page.attributes("#rules line", "x1")).hasSize(21);
        page.fill("#own", "rock,paper");
        assertThat(page.text("#rules")).contains("odd number");
    }

    @Test
    void noMessageMovesAButton() {
        page.open(url + "/", 320, "light");
        String places =
                "return [...document.querySelectorAll('#reversi button[id], #tools button')].map(b => b.getBoundingClientRect().top + scrollY)";
        Object before = page.run(places);
        paste("This is no game, and no board either. ".repeat(3));
        assertThat(page.text("#pasted-note")).contains("This");
        assertThat(page.run(places)).isEqualTo(before);
        paste(ReconstructCases.AFTER_A_PASS);
        assertThat(page.run(places)).isEqualTo(before);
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
        assertThat(page.text("#verdict")).contains(message);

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
        ChromeDriver chromium = (ChromeDriver) page.driver();
        chromium.executeCdpCommand("Network.enable", Map.of());
        chromium.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/view.js")));
        page.reload();
        assertThat(page.text("#loading")).contains("try again");

        chromium.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/v1/*")));
        page.click("#loading a");
        assertThat(page.text("#verdict")).contains("cannot be reached");

        chromium.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
        page.click("#verdict button");
        assertThat(page.text("#verdict")).contains("Black to move");
        assertThat(page.errors()).noneMatch(error -> error.contains("Uncaught"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "constructor",
                "reversi?moves=zz&at=-3&show=toString",
                "reversi?board=x&level=%&trial=1",
                "gestures?rounds=9-9,x&to=0",
                "gestures?set=own&own="
            })
    void aDamagedLinkStillGivesAPage(String hash) {
        page.open(url + "/#" + hash, 1100, "light");
        assertThat(page.text("main"))
                .containsAnyOf("to move", "Found", "does not hold", "no game")
                .doesNotContain("undefined", "NaN");
    }

    @Test
    void aFileThatHoldsNoGamesIsNamed() {
        drop("empty.txt", "");
        assertThat(page.text("#findings")).isEqualTo("empty.txt is empty.");
        drop("list.json", "[1, 2]");
        assertThat(page.text("#findings")).contains("list.json", "no recognisable game");
    }

    @Test
    void aChosenFileIsConverted(@TempDir Path folder) throws Exception {
        page.click("nav [data-value=files]");
        page.find("#file")
                .sendKeys(Files.writeString(folder.resolve("games.txt"), SHORTEST + "\nf5f5\n")
                        .toString());
        page.settle();
        page.click("#convert");
        assertThat(page.text("#converted")).contains("Game 2", "leave out faulty games");

        page.click("#skip [value=yes]", "#convert");
        assertThat(page.text("#converted")).isEqualTo("Saved as games.pgn, without 1 game.");
        Path saved = profile.resolve("downloads/games.pgn");
        for (int wait = 0; wait < 200 && !Files.exists(saved); wait++) {
            Thread.sleep(50);
        }
        assertThat(saved).content().contains("1. e6 f4");
    }

    @Test
    void worksByKeyboard() {
        page.find("header > a").sendKeys(Keys.TAB);
        page.press(Keys.ARROW_DOWN, Keys.ARROW_LEFT, Keys.ENTER);
        assertThat(page.attributes("#c4", "aria-label")).containsExactly("c4, black, last");

        page.press(Keys.TAB, Keys.SPACE);
        assertThat(page.text("#step")).isEqualTo("Move 0 of 1");
        page.press(Keys.ARROW_RIGHT);
        assertThat(page.text("#step")).isEqualTo("Move 1 of 1");
    }

    @ParameterizedTest
    @CsvSource({"1100, light", "320, dark"})
    void everyViewFitsItsWidth(int width, String scheme) throws IOException {
        String game = new String(SampleCases.read("short-game-with-score.txt"), UTF_8).substring(0, 118) + "a1";
        Map<String, String> views = Map.of(
                "review", "reversi?black=Ann&white=Bo&show=review&at=41&moves=" + game,
                "advice", "reversi?show=advice&moves=" + game.substring(0, 40),
                "repair", "reversi?show=repair&moves=e6f4&written=e6f4%3F%3Ff6g5d8e7f5c5",
                "share", "reversi?show=share&as=pgn&moves=f5d6",
                "edit", "reversi?show=edit&board=" + ReconstructCases.AFTER_A_PASS.replace(" ", ""),
                "gestures", "gestures?lang=nl&rounds=0-1,4-2",
                "own", "gestures?set=own&rounds=1-3",
                "files", "files");
        for (Map.Entry<String, String> view : views.entrySet()) {
            page.open(url + "/#" + view.getValue(), width, scheme);
            if (view.getKey().equals("files")) {
                drop("season.pgn", "[Black \"Ann\"] 1. f5 a1 *\n[White \"Bo\"] 1. f5 *");
            }
            page.photograph(view.getKey() + "-" + width);
            assertThat((Long) page.run("return document.documentElement.scrollWidth"))
                    .as(view.getKey())
                    .isLessThanOrEqualTo(width);
        }
    }
}
