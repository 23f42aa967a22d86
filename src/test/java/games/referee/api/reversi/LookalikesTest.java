package games.referee.api.reversi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.api.core.Body;
import games.referee.support.Cli;
import games.referee.support.Trees;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LookalikesTest {
    private static final String QUEST_GAME = """
            {"players":[{"name":"Ann"},{"name":"Bo"}],"position":{"moves":[{"m":"f5"},{"m":"d6"}]}}""";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [Event "Open"] 1. f5                              | RAW     | BATCH
            [ Black_Elo2"1900"]                               | RAW     | BATCH
            [8 -------- --------]                             | RAW     | BATCH
            {"position": {"moves": []}}                       | RAW     | REQUEST
            [{"position": {"moves": []}}]                     | RAW     | BATCH
            {"id": "x {"position": {"moves": []}}             | RAW     | REQUEST
            [8, 9]                                            | BATCH   | BATCH
            [null, "f5"]                                      | BATCH   | BATCH
            [{"moves": ["f5"]}, {"position": {"moves": []}}]  | BATCH   | BATCH
            {"moves": ["f5"], "position": {}}                 | REQUEST | REQUEST
            {"moves": ["f5"], "blackName": "position"         | REQUEST | REQUEST
            {"text": "{\\"position\\": {\\"moves\\": []}}"    | REQUEST | REQUEST
            """)
    void everyReversiRouteClaimsItsNotationsAndNoOtherRouteDoes(String text, Body.Kind reversi, Body.Kind rpsls) {
        assertThat(kindsAt(Judge.REVERSI, text)).containsOnly(reversi);
        assertThat(kindsAt(Judge.RPSLS, text)).containsOnly(rpsls);
    }

    @Test
    void questLinesAreClaimedWhereverTheFirstIsCutOff() {
        for (int length = 1; length < QUEST_GAME.length(); length++) {
            for (int wholeLines : List.of(1, 200)) {
                String file = QUEST_GAME.substring(0, length) + ("\n" + QUEST_GAME).repeat(wholeLines);
                assertThat(kindsAt(Judge.REVERSI, file)).as("cut at %d", length).containsOnly(Body.Kind.RAW);
            }
        }
    }

    @Test
    void theGamesAfterACutQuestLineAreAudited() {
        String file = QUEST_GAME.substring(0, 20) + ("\n" + QUEST_GAME).repeat(2);

        Cli.Result result = Cli.inThisProcess(false, Map.of()).run("reversi audit --json", file);

        Trees.assertHolds(
                Trees.parse(result.out()),
                Trees.literal("{format: 'quest', gameCount: 3, faultCount: 1, unfinishedCount: 2}"),
                "answer");
    }

    private static Stream<Body.Kind> kindsAt(Judge judge, String text) {
        Body body = new Body(text.getBytes(UTF_8));
        return judge.function().routes().stream().map(route -> route.kindOf(body));
    }
}
