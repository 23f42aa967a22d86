package games.referee.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.openqa.selenium.interactions.Actions;

/** A match of gestures, beyond its main path. */
@EnabledIfSystemProperty(named = "with", matches = ".*browser.*")
class GesturesPageIT extends OnThePage {
    @Test
    void eachPickIsOneRoundAsItWasSubmittedAndADoubleClickIsOnePick() throws Exception {
        page.click("nav [data-value=gestures]");
        page.clickAtOnce("#hands [data-value='1']", "#hands [data-value='1']", "#hands [data-value='0']");
        assertThat(page.driver().getCurrentUrl()).containsPattern("rounds=1-\\d,1-\\d,0-\\d$");
        JsonNode again = curl("#match");
        assertThat(page.text("#match li"))
                .startsWith("rock – " + again.path("player2").asText());

        page.click("#against [value=person]");
        new Actions(page.driver()).doubleClick(page.find("#hands button")).perform();
        page.settle();
        assertThat(page.text("#prompt")).contains("Player 2, your turn");
    }

    @Test
    void aMatchGoesOnToAnotherTarget() {
        open("gestures?against=person&to=1&rounds=0-1");
        assertThat(page.text("#prompt")).isEqualTo("Player 2 wins the match.");

        page.fill("#first-to", "2");
        page.click("#hands [data-value='2']", "#hands [data-value='1']");
        assertThat(page.text("#match .score")).matches("Player 1: 1\\sPlayer 2: 1");
        assertThat(page.text("#match li")).endsWith("Player 1 wins the round.");

        page.fill("#first-to", "1");
        assertThat(page.text("#prompt")).contains("was over earlier");
        assertThat(page.attributes("#match li", "class")).hasSize(2);
    }

    @Test
    void aPickIsAcknowledgedWhileTheRoundBeforeItIsStillBeingJudged() {
        open("gestures?against=person");
        page.run("window.fetch = () => new Promise(() => {})");

        for (String next : List.of("Player 1 has picked", "Player 1, pick", "Player 1 has picked", "Player 1, pick")) {
            page.run("document.querySelector('#hands button').click()");
            assertThat(page.text("#prompt")).startsWith(next);
        }
    }

    @Test
    void quickPicksAllCountUntilTheMatchIsDecided() {
        open("gestures?against=person&to=2");
        line.delay(Relay.SLOW_MS);
        String round = "#hands :is([data-value='0'], [data-value='1'])";

        page.clickAtOnce(round, round, round);

        assertThat(page.driver().getCurrentUrl()).endsWith("rounds=0-1,0-1");
        assertThat(page.text("#prompt")).isEqualTo("Player 2 wins the match.");
    }

    @Test
    void gesturesOfOnesOwnKeepTheirNamesOrGetTheApisReason() {
        open("gestures?lang=nl&against=person&rounds=0-1");
        page.click("#set [value=own]", "#hands [data-value='0']", "#hands [data-value='2']");
        assertThat(page.attributes("#rules line", "x1")).hasSize(21);
        assertThat(page.text("#match ol"))
                .isEqualTo("rock – scissors: rock verslaat scissors. Speler 1 wint de ronde.");
        assertThat(page.text("#gestures")).doesNotContain("steen", "schaar");

        page.click("#lang [value=en]");
        page.fill("#own", "rock,paper");
        assertThat(page.text("#hands")).contains("odd number", "the list has 2");
        page.fill("#own", "fire, water, Fire");
        assertThat(page.text("#hands")).contains("Gestures 1 and 3 are the same");
    }
}
