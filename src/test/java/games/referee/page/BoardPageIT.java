package games.referee.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.contract.ReconstructCases;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;

/** What the page says about a board is true, and no click on it loses the game. */
@EnabledIfSystemProperty(named = "with", matches = ".*browser.*")
class BoardPageIT extends OnThePage {
    private static final String BLACK_CANNOT_MOVE =
            "........ ........ ...b.... ...bb..w ...bbbww .....b.w .....b.. ........";

    @Test
    void reconstructIsAboutTheBoardThatIsShown() {
        paste("b" + AFTER_C4.substring(1));
        page.click(tab("origin"));
        assertThat(page.text("#panel")).contains("Unreachable", "a1");

        paste(AFTER_C4.substring(1));
        assertThat(page.text("#note")).contains("row 1 has 7");
        assertThat(squares(".black")).contains("a1");

        paste(AFTER_C4);
        page.click(tab("origin"));
        assertThat(page.text("#panel")).contains("Reachable", "1 move");
        assertThat(page.text("#verdict")).contains("A guess");
        page.click("#show-found");
        assertThat(page.text("#verdict")).contains("possible game").doesNotContain("Follows");

        page.click("#first", "#f5");
        assertThat(page.text("#bar b") + page.text("#verdict") + page.text("#panel"))
                .doesNotContain("possible game", "one game that reaches");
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
        page.click(tab("edit"), "#controls [data-value=last]", "#a1");
        assertThat(page.text("#note")).contains("cannot have been a1");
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
            assertThat(page.text("#bar")).contains("Back to the game");
            page.reload();
            page.click("#leave-trial");
            assertThat(page.text("#step")).isEqualTo(clicks.contains("#back") ? "Move 3 of 4" : "Move 4 of 4");
        }
        page.click("#first", "#f5", "nav [data-value=files]", "nav [data-value=reversi]");
        page.reload();
        assertThat(page.text("#step")).isEqualTo("Move 1 of 4");
    }

    @Test
    void worksByKeyboard() {
        page.find("#new-game").sendKeys(Keys.TAB);
        page.press(Keys.ARROW_DOWN, Keys.ARROW_LEFT, Keys.ENTER);
        assertThat(page.attributes("#c4", "aria-label")).containsExactly("c4, black, last");

        page.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(page.focused()).isEqualTo("a4");

        page.press(Keys.TAB, Keys.SPACE);
        assertThat(page.text("#step")).isEqualTo("Move 0 of 1");
        page.press(Keys.ARROW_RIGHT);
        assertThat(page.text("#step")).isEqualTo("Move 1 of 1");
    }

    @Test
    void thePagesOwnFirstPositionIsTheApis() throws Exception {
        JsonNode start = curl("#panel");

        assertThat(squares(".legal"))
                .containsExactlyInAnyOrderElementsOf(start.path("legalMoves")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList());
        assertThat(page.attributes("#board button", "class").stream()
                        .map(traits -> traits.matches("black|white") ? traits.substring(0, 1) : "."))
                .containsExactly(start.path("board")
                        .valueStream()
                        .map(JsonNode::asText)
                        .collect(Collectors.joining())
                        .split(""));
        assertThat(page.text("#verdict"))
                .containsIgnoringCase(start.path("toMove").asText() + " to move");
    }

    @Test
    void aBetterLineInAGameThatWasTakenBackAndPlayedOutLeadsBackToThatGame() {
        open(
                "reversi?computer=white&moves=f5f6d3g5&trial=line&show=review&trialMoves=f5f6c4g5e6d7g6h6e7d8c8c7e8d6c5f7b8c6b5b6h5f8a5a8h7g4g8h8f3g7b7b3b4f4b2a7e3a6a4c2d2a3a2a1g3h4c3f2h3d1f1e1d3c1b1g1h2");
        page.click("#next-mistake");
        String step = page.text("#step");
        String played = squares(".mistake").get(0);

        page.click("#better");
        assertThat(page.text("#lesson")).contains("In place of " + played);
        assertThat(page.text("#leave-trial")).isEqualTo("Back to the side line");

        page.click("#leave-trial");
        assertThat(page.text("#step")).isEqualTo(step).endsWith("of 57");
    }

    @Test
    void typedMovesOpenWithEnterAndTheFocusIsNeverLost() {
        page.find("#pasted").sendKeys("f5d6c3", Keys.ENTER);
        page.settle();
        page.press(Keys.ARROW_LEFT);
        assertThat(page.text("#step")).isEqualTo("Move 2 of 3");

        page.click(tab("origin"));
        for (String button : List.of("#show-found", "#leave-trial")) {
            page.find(button).sendKeys(Keys.ENTER);
            page.settle();
            assertThat(page.focused()).isEqualTo("step");
        }
        assertThat(page.text("#step")).isEqualTo("Move 2 of 3");
    }

    @Test
    void aPasteTakesThePlaceOfOneThatWasRefused() {
        paste("no game");

        page.run("""
                const box = document.querySelector("#pasted");
                box.focus();
                box.dispatchEvent(new Event("paste"));
                document.execCommand("insertText", false, arguments[0]);""", "サンプル1\n入力\nyukiko\n" + AFTER_C4);
        page.settle();

        assertThat(page.text("#verdict")).contains("oda (white) to move");
    }

    @Test
    void anImposedOpeningComesWithItsRecordAndCanBeSet() {
        paste("[OpeningMoves \"8\"] 1. " + SHORTEST);
        page.click(tab("review"));
        assertThat(page.text("#totals")).contains("White 0 0 0");

        page.fill("#imposed", "");
        assertThat(page.text("#moves")).contains("f5??");
    }

    @Test
    void anEstimateOffersALongerSearch() {
        open("reversi?show=advice&moves=f5");

        page.run(
                "window.fetch = (url, { body }) => new Promise(() => (window.sent = body)); document.querySelector('#think-longer').click()");

        assertThat(
                        page.driver()
                                .executeAsyncScript(
                                        "const poll = () => window.sent ? sent.text().then(arguments[0]) : setTimeout(poll, 25); poll()"))
                .asString()
                .contains("\"budgetMs\":10000");
    }

    @Test
    void undoTakesBackTheGamesOwnNextMoveAndNoMore() {
        paste("f5d6c3d3");
        page.click("#first", "#f5", "#d6", "#undo");

        assertThat(page.text("#step")).isEqualTo("Move 1 of 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            d8e7f5c5   | d6 replaces d8
            ??e7f5c5   | d6 replaces ??
            e7f5c5     | d6 is added
            e7d6f5c5   | d6 e7 replaces e7 d6
            f5e7d6c5   | d6 e7 f5 replaces f5 e7 d6
            g5d6e7f5c5 | g5 is removed
            """)
    void aClickOnTheRightSquareMendsThatMoveAloneWhateverTheResultSays(String fromMoveSix, String change) {
        open("reversi?show=repair&at=5&result=63-1&moves=e6f4e3f6g5" + fromMoveSix);

        page.click("#d6");

        assertThat(page.driver().getCurrentUrl()).contains("moves=" + SHORTEST).doesNotContain("trial");
        assertThat(page.text("#note")).isEqualTo("At move 6, " + change + ".");
        assertThat(page.text(".choices button"))
                .contains("The moves are right. The result is miscounted, and was 64-0.");
    }

    @Test
    void aClickThatMendsOnlyOneOfTwoSlipsKeepsTheOtherInSight() {
        open("reversi?slips=1&moves=e6f4a1f6g5a8e7f5c5");

        page.click("#e3");
        assertThat(page.text("#verdict")).contains("Move 6, a8, is illegal");

        page.click("#last", "#d6", "#last");
        assertThat(page.text("#verdict")).contains("wins 64–0");
    }

    @Test
    void textInTheBoxDoesNotStandInTheWayOfATab() {
        paste("f5d6");
        for (String text : List.of("no game", "c4c3d3")) {
            page.fill("#pasted", text);
            page.click(tab("play"), tab("share"));
            assertThat(page.text("#record")).isEqualTo("f5d6");
        }
    }

    @Test
    void aBoardInDoubtSaysSoUntilItIsSettled() {
        paste(IN_DOUBT);
        assertThat(page.text("#verdict h2")).contains("in doubt");
        assertThat(page.text("#verdict")).containsPattern("says black, but white is likelier \\(\\d\\d%\\)");

        page.click("#board .legal");
        assertThat(page.text("#verdict h2")).endsWith("if black began");
        page.click("#verdict [data-value=black]");
        assertThat(page.text("#verdict")).doesNotContain("likelier", "began");
        assertThat(page.text("#step")).isEqualTo("Move 1 of 1");

        page.click("#undo", "#undo", "#verdict [data-value=white]");
        assertThat(page.text("#verdict")).contains("White to move", "Given").doesNotContain("likelier");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b....... ........ ........ ..bbb... ...bw... ........ ........ ........ | No game reaches this board
            ........ ........ ........ ..wbb... ...bw... ........ ........ ........ | No game reaches this board
            ........ ........ ........ ...bb... ...bb... ........ ........ ........ | No game reaches this board
            ........ ........ ....b... ...bbb.. ..bbbbb. ...bbb.. ....b... ........ | Is the whole board entered?
            """)
    void aBoardThatIsImpossibleOrHalfEnteredGetsAWarning(String board, String headline) {
        paste(board);

        assertThat(page.text("#verdict h2.bad")).isEqualTo(headline);
    }

    @Test
    void theComputerRepliesUnderAnyTabAndItsMovesAreItsOwn() {
        page.click("#computer [value=white]", tab("advice"), "#f5");
        assertThat(page.text("#step")).isEqualTo("Move 2 of 2");

        page.click("#back");
        assertThat(squares(".legal")).isEmpty();
        page.click("#f4");
        assertThat(page.text("#note")).contains("computer's turn");

        page.click("#back", "#f5");
        assertThat(page.text("#step")).isEqualTo("Move 2 of 2");
        page.click("#first", "#c4");
        assertThat(page.text("#step")).isEqualTo("Move 2 of 2");
        assertThat(page.text("#bar")).contains("A side line");
    }

    @Test
    void aWrappedGameWithASlipOpensAndItsNoteGoesWithTheMend() {
        String slipped = WHOLE_GAME.substring(0, 40) + "h8" + WHOLE_GAME.substring(42);
        paste("Cy - Di\n" + slipped.replaceAll(".{40}", "$0\n") + "21-43");
        assertThat(page.text("#note")).contains("Move 21, h8, is illegal");

        page.click(".choices button", "#keep-trial");
        assertThat(page.text("#verdict")).contains("Di (white) wins 43–21");
        assertThat(page.attributes(".comment .bad", "class")).isEmpty();

        page.click("#a1");
        assertThat(page.text("#note")).isEqualTo("The game is over.");
        page.click("#new-game");
        assertThat(page.text("#note")).isEmpty();
    }

    @Test
    void aResignationByNameCanBeRepaired() {
        paste("Ann - Bo\nf5d6c3d3c4f4f6f3e6a1d7\nAnn resigned");

        assertThat(page.find("#result").getDomProperty("value")).isEqualTo("0-1 (resigned)");
        assertThat(page.text("#panel .choices")).contains("Move 10");
    }

    @Test
    void noMessageUsesTheApisWords() {
        paste(SHORTEST + " f5d6c3d3c4");
        assertThat(page.text("#note")).contains("Another game").doesNotContain("curl");

        open("reversi?show=repair&moves=f5d6c3");
        assertThat(page.text("#panel")).contains("stop before the end").doesNotContain("false");
        page.fill("#result", "lots");
        assertThat(page.text("#panel")).contains("The result cannot be read").doesNotContain("send");

        open("reversi?moves=a1&board=" + AFTER_C4.replace("\n", ""));
        assertThat(page.text("#verdict")).contains("a1, is illegal").doesNotContain("toMove");
    }
}
