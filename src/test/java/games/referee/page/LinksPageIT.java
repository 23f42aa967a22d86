package games.referee.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Links and shared games: those that the page makes, those of earlier releases, and damaged ones. */
@EnabledIfSystemProperty(named = "with", matches = ".*browser.*")
class LinksPageIT extends OnThePage {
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
        open(hash);
        assertThat(page.text("main"))
                .containsAnyOf("to move", "Found", "does not hold", "no game")
                .doesNotContain("undefined", "NaN");
    }

    /** Each link was made by the page of 5da47eb or, the last two, of e8958d0, and showed these discs there. They are never written anew. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            reversi?moves=f5d6c3d3&black=Zo%C3%AB+L&white=Bo&at=3&show=review&time=long | Move 3 of 4 | c3d4e4e5f5 | d5d6 | Review
            reversi?moves=f5d6c3&trial=line&trialMoves=f5d6c5 | Move 3 of 3 | e4c5d5e5f5 | d4d6 | Play
            reversi?board=..........................bbb......bw...........................&black=yukiko&white=oda&moves=c5&show=share&as=sgf | Move 1 of 1 | c4d4e4 | c5d5e5 | Share
            reversi?board=..........................bbb......bw...........................&show=origin&trial=found&trialMoves=c4 | Move 1 of 1 | c4d4e4d5 | e5 | Reconstruct
            reversi?moves=f5d6&show=edit&trial=line&trialBoard=...........................wb.....bwbb.....w....................&trialTurn=white | Move 0 of 0 | e4c5e5f5 | d4d5d6 | Edit
            reversi?show=repair&moves=e6f4e3f6g5&result=64-0&written=e6f4e3f6g5d8e7f5c5 | Move 5 of 5 | e3e4f4d5g5e6 | d4e5f6 | Repair
            reversi?show=repair&moves=e6f4e3f6g5&result=64-0&written=e6f4e3f6g5d8e7f5c5&trial=repair&trialMoves=e6f4e3f6g5d6e7f5c5&at=6 | Move 6 of 9 | e3e4f4g5 | d4d5e5d6e6f6 | Repair
            reversi?show=repair&moves=e6f4&written=e6f4%3F%3Ff6g5d6e7f5c5 | Move 2 of 2 | d5e5e6 | d4e4f4 | Repair
            reversi?computer=white&moves=f5f6 | Move 2 of 2 | e4d5f5 | d4e5f6 | Play
            reversi?moves=e6f4e3f6g5d6e7f5c5&tag.Event=Club&show=review&reviewLevel=8&at=8&trial=better&trialMoves=e6f4e3f6g5d6e7f7c4f3c7g4c5 | Move 8 of 13 | e3e4f4e5g5f6e7 | d4d5d6e6f7 | Review
            reversi?moves=f5d6c3&at=1&show=share&as=pgn&part=all | Move 1 of 3 | e4d5e5f5 | d4 | Share
            """)
    void aReleasedLinkOpensAsBefore(String link, String step, String black, String white, String panel) {
        open(link);

        assertThat(page.text("#step")).isEqualTo(step);
        assertThat(String.join("", squares(".black"))).isEqualTo(black);
        assertThat(String.join("", squares(".white"))).isEqualTo(white);
        assertThat(page.text("#tools [aria-pressed=true]")).isEqualTo(panel);
    }

    @Test
    void aTurnInDoubtIsAskedForBeforeItIsShared() {
        open("reversi?show=share&as=ggf&board=" + IN_DOUBT);
        assertThat(page.text("#panel")).startsWith("Say first whose turn it is");
        assertThat(page.attributes("#controls button", "aria-disabled")).containsOnly("true");

        page.click("#verdict [data-value=white]");

        assertThat(page.text("#record")).endsWith(" O];)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"40-24", "0-1+(resigned)"})
    void theResultOfAGameThatIsPlayedOnCanBeBroughtUpToDate(String result) {
        open("reversi?show=share&as=pgn&moves=" + SHORTEST.substring(0, 16) + "&result=" + result);

        page.click("#c5", "#update-result");

        assertThat(page.text("#record")).contains("[Result \"64-0\"]").doesNotContain("resign");
    }

    @Test
    void anIllegalTrialGetsAMessageAndLeavesItsLinkAlone() {
        String link = "reversi?written=f5&trial=line&trialMoves=a1";

        open(link);

        assertThat(page.text("#verdict")).contains("Move 1, a1, is illegal.");
        assertThat(page.driver().getCurrentUrl()).endsWith(link);
    }

    @Test
    void theLinkThePictureAndTheTextEndAtTheSameMoveAndKeepTheTags() {
        paste("[Event \"Club night\"] [Date \"2026.03.21\"] [BlackElo \"1800\"] [Black \"Cy\"] [Result \"21-43\"] "
                + WHOLE_GAME);
        page.click("#moves li:nth-child(30) button", tab("share"), "#as [value=pgn]");
        String half = "moves=" + WHOLE_GAME.substring(0, 60) + "&";

        assertThat(page.text("#record"))
                .contains("[Event \"Club night\"]", "[Date \"2026.03.21\"]", "[BlackElo \"1800\"]", "[Result \"*\"]")
                .endsWith("15. b6 h6 *");
        assertThat(page.attributes("#link, #panel [download]", "href"))
                .hasSize(3)
                .allMatch(link -> link.contains(half));

        page.click("#panel [data-value=all]");
        assertThat(page.text("#record")).contains("[Event \"Club night\"]").endsWith("g7 21-43");
        assertThat(page.attributes("#link, #panel [download]", "href")).allMatch(link -> link.contains(WHOLE_GAME));
    }

    @Test
    void thePagesOwnLinkCanBePasted() {
        String link = "#reversi?trial=line&trialMoves=f5f6e6&moves=f5d6c3&at=2&black=Ann+Lee";

        paste("Look at this (" + url + "/" + link + ")");

        assertThat(page.driver().getCurrentUrl()).endsWith(link);
        assertThat(squares(".last")).containsExactly("f6");
    }
}
