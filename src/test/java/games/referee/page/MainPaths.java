package games.referee.page;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.RandomGames;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What people come to the page for, in any browser and behind any door. */
abstract class MainPaths extends OnThePage {
    static final String MARKUP = "<img src=x onerror=alert(1)> it's";

    @Test
    void thePuzzlesInputGetsTheNameOfWhoIsNextAndStaysAGuess() throws Exception {
        paste("yukiko\n" + AFTER_C4);
        assertThat(page.text("#verdict")).contains("oda (white) to move", "A guess");
        assertThat(page.attributes("#board .legal", "id")).containsExactlyInAnyOrder("c3", "c5", "e3");

        page.click("#c5");
        assertThat(page.text("#verdict"))
                .contains("yukiko (black) to move", "if white began, which is a guess")
                .doesNotContain("disc count");
        assertThat(curl("#panel").path("moves").asText()).isEqualTo("c5");

        page.click("#undo");
        assertThat(page.text("#step")).isEqualTo("Move 0 of 0");
    }

    @Test
    void theComputerRepliesAndAdvises() {
        page.click("#computer [value=white]", "#f5");
        assertThat(page.text("#step")).isEqualTo("Move 2 of 2");
        page.click("#undo");
        assertThat(page.text("#step")).isEqualTo("Move 0 of 0");

        paste(RandomGames.whole(1).transcript().substring(0, 100));
        page.click(tab("advice"));
        assertThat(page.text("#panel")).contains("with perfect play", "Best play");
        assertThat(page.text("#board .best")).matches("[+−]?\\d+");
    }

    @Test
    void aGameIsReviewedAndSteppedThrough() {
        paste("[Black \"" + MARKUP + "\"] 1. " + SHORTEST);
        assertThat(page.text("#verdict"))
                .contains(MARKUP + " (black) wins 64–0", "51 empty squares are counted for the winner");

        page.click(tab("review"), "#moves li:nth-child(8) button");
        assertThat(page.text("#panel")).contains("f5", "gave away");
        page.click("#last");
        page.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(page.attributes("#board .last", "id")).containsExactly("e7");
        assertThat(page.attributes(".graph rect", "data-value")).hasSize(9);
        assertThat(page.attributes("img", "src")).isEmpty();
    }

    @Test
    void aMistakeIsShownOnTheBoardBeforeItAndTheYellowSquarePlaysTheBetterLine() {
        open("reversi?black=Cy&white=Di&show=review&moves=" + WHOLE_GAME);
        assertThat(page.text("#totals")).containsPattern("Cy 7 \\d+ \\d+\\sDi 3 \\d+ \\d+");
        assertThat(page.text("#moves")).contains("h3??", "h4?").doesNotContain("h4??");
        assertThat(page.text(".graph")).contains("+32", "−32", "60");

        page.click("#next-mistake");
        assertThat(page.text("#step")).isEqualTo("Move 30 of 60");
        page.click("#last", "#moves .mistake");
        assertThat(page.text("#step")).isEqualTo("Move 30 of 60");
        assertThat(squares(".legal.mistake")).containsExactly("h3");
        assertThat(squares(".legal.best")).containsExactly("a2");

        page.click("#a2");
        assertThat(squares(".black.last")).containsExactly("a2");
        page.click("#forward");
        assertThat(page.text("#step")).startsWith("Move 32 of");
        assertThat(page.text("#bar")).contains("The better line");
        assertThat(page.text("#lesson")).containsPattern("After a2: .+\\. After h3: Di is ahead by about \\d+");

        page.click("#leave-trial");
        assertThat(page.text("#step")).isEqualTo("Move 30 of 60");
        assertThat(line.callsTo("/v1/reversi/review"))
                .extracting(Relay.Call::body)
                .allMatch(body -> body.contains("\"level\":10"));
    }

    @Test
    void aMistakeIsPractisedWithItsAnswerHidden() {
        open("reversi?black=Cy&white=Di&show=review&moves=" + WHOLE_GAME);
        page.click("#practise", "#whose [value=white]", "#next-exercise", "#next-exercise");
        assertThat(page.text("#panel")).contains("Mistake 3 of 3. Di played", "Find a better move");
        assertThat(squares(".best")).isEmpty();
        String played = squares(".mistake").get(0);

        page.click("#" + played);
        assertThat(page.text("#panel")).contains("No. " + played + " is the move that was played");
        page.click("#show-answer");
        String best = squares(".best").get(0);
        page.click("#" + best);

        assertThat(page.text("#panel")).contains("Yes. " + best + " is the best move", "That was the last one");
        assertThat(page.driver().getCurrentUrl()).contains(WHOLE_GAME).doesNotContain("trial");
    }

    @Test
    void aFaultyGameInAFileIsOneClickFromItsRepair() {
        drop("season.csv", "Black,Moves,Result\nAnn," + SHORTEST + ",64-0\nBo,e6f4e3f6g5d8e7f5c5,64-0\n");
        assertThat(page.text("#findings")).contains("2 games, 1 fault", "a table");
        assertThat(page.text(".games .faulty")).contains("line 3", "d8, is illegal");

        page.click(".games .faulty a");
        assertThat(page.text("#step")).isEqualTo("Move 5 of 5");
        page.click("#panel .choices button");
        assertThat(page.attributes("#board :is(.played, .written)", "id")).containsExactly("d6", "d8");
        page.click("#keep-trial", "#last");
        assertThat(page.text("#verdict")).contains("Bo (black) wins");

        page.click("#to-season", "#review-all");
        assertThat(page.text("#findings")).contains("2 games, 0 faults, 1 mended");
        assertThat(page.text("#summary")).contains("Ann 1 1.0", "Bo 1 1.0", "(white) - -");
    }

    @Test
    void aResultTheOtherWayRoundIsOfferedBeforeAnyOtherMend() {
        drop("season.csv", "Black,Moves,Result\nAnn," + SHORTEST + ",64-0\nBo," + SHORTEST + ",0-64\n");

        page.click(".games .faulty a");

        assertThat(page.text("#panel .choices button"))
                .contains("the other way round, unless the names are, and was 64-0.", "Black 64, white 0");
    }

    @Test
    void aGameIsSharedAsTextAndAsAPicture() {
        paste("f5d6");
        page.fill("#white", "O\"Brien");
        page.click(tab("share"), "#as [value=sgf]");
        assertThat(page.text("#record")).contains("PW[O\"Brien]", ";B[f5];W[d6])");
        assertThat(
                        page.driver()
                                .executeAsyncScript(
                                        "const image = document.querySelector('#panel img'); image.decode().then(() => arguments[0](image.naturalWidth))"))
                .isEqualTo(480L);
    }

    @Test
    void twoPeoplePlayInDutchWithoutSeeingEachOthersPick() {
        page.click("nav [data-value=gestures]", "#lang [value=nl]", "#set [value=classic]", "#against [value=person]");
        page.fill("#first-to", "1");
        String link = page.driver().getCurrentUrl();
        String hands = page.find("#hands").getDomProperty("innerHTML");

        page.click("#hands [data-value='0']");
        assertThat(List.of(page.driver().getCurrentUrl(), page.find("#hands").getDomProperty("innerHTML")))
                .containsExactly(link, hands);
        assertThat(page.focused()).isEqualTo("prompt");

        page.click("#hands [data-value='1']");
        page.reload();
        assertThat(page.text("body"))
                .contains("Speler 2 wint de wedstrijd", "blad bedekt steen", "Wie verslaat wie", "Bestanden")
                .doesNotContainPattern("\\b(the|Player|wins|rock|Undo|Files)\\b");
    }
}
