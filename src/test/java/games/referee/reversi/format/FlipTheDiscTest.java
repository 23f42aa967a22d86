package games.referee.reversi.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.season.Standing;
import games.referee.reversi.season.Standings;
import games.referee.support.Read;
import games.referee.support.Seasons;
import games.referee.support.Trees;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlipTheDiscTest {
    private static final String PLAYERS = "{id: 1, surname: 'LI', name: 'Ann'}, {id: 2, surname: 'Bo', name: null}";
    private static final String WIN = "[{id: 1, score: 40, result: 2}, {id: 2}]";

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            [{id: 2, score: 20, result: 0}, {id: 1}]                     => [2|Bo|LI Ann|20-44]
            [{id: 1, score: 32, result: 1}, {id: 2}]                     => [2|LI Ann|Bo|32-32]
            [{id: 1, score: 64, result: 2, transcript: 'GAME'}, {id: 2}] => [2|LI Ann|Bo|GAME|64-0]
            [{id: 1, score: null, result: 2}, {id: 2}]                   => [2|LI Ann|Bo|1-0]
            [{id: 1, score: 20, result: 2}, {id: 2}]                     => [2|LI Ann|Bo|1-0|UNREADABLE]
            [{id: 1, score: 40, result: 3}, {id: 2}]                     => [2|LI Ann|Bo|UNREADABLE]
            [{id: 1, result: 2, transcript: 'f5 and so on'}, {id: 2}]    => [2|LI Ann|Bo|f5??|1-0|UNREADABLE]
            [{id: 1, score: null, result: null}, {id: -1}]               => [2|LI Ann|Bye]
            [{id: 1, score: 40, result: 2}]                              => [2|LI Ann|40-24|UNREADABLE]
            'open', [{id: 1, score: 40, result: 2}, {id: 5}]             => [2|LI Ann|5|40-24]
            """)
    void aPairingIsReadAsWhatItIs(String pairing, String read) {
        assertThat(Read.of(file("", PLAYERS, "", "", Read.unfolded(pairing)))).hasToString(read);
    }

    @Test
    void theCoefficientIsTheFilesOwnOrFollowsFromItsRounds() {
        String fourRounds = file("rounds: 4, mbq_coef: null", PLAYERS, "", WIN);
        String stated = file("rounds: 4, mbq_coef: 5.5", PLAYERS, "", WIN);

        assertThat(Seasons.of(fourRounds).brightwell()).isEqualTo(16);
        assertThat(Seasons.of(stated).brightwell()).isEqualTo(5.5);
        assertThat(Seasons.of(fourRounds, fourRounds).brightwell()).isEqualTo(16);
        assertThat(Seasons.of(fourRounds, stated).brightwell()).isEqualTo(6);
    }

    @Test
    void roundsBeyondTheAnnouncedOnesDoNotCount() {
        Standings standings = Seasons.of(file("rounds: 1", PLAYERS, "{player_id: 1, score: 1}", WIN, "'open', " + WIN));

        assertThat(Seasons.rowsOf(standings)).isEqualTo("LI Ann 1 40, Bo 0 24");
        assertThat(standings.playOffCount()).isOne();
        assertThat(standings.doubts()).isEmpty();
    }

    @Test
    void aWithdrawalHoldsOnlyInItsOwnTournament() {
        String left = file("", PLAYERS.replace("name: null", "left_after_round: 1"), "", WIN);

        assertThat(Seasons.of(left, file("", PLAYERS, "", WIN)).players())
                .extracting(Standing::tieBreak)
                .containsExactly((32 + 6 * 2) + 40.0, 2 * (24 + 6 * 2.0));
    }

    @Test
    void aPairingWithoutAResultAndPointsThatDifferAreDoubts() {
        Standings standings = Seasons.of(file("", PLAYERS, "{player_id: 1, score: 2}", WIN, "[{id: 2}, {id: 1}]"));

        assertThat(Seasons.doubtsOf(standings))
                .contains("gives 'LI Ann' 2 points, but the games add up to 1 point. The games count.")
                .contains("'Bo' against 'LI Ann' has no result");
    }

    @Test
    void whatLeavesTheWholeFileInDoubtIsRefused() {
        String sound = file("", PLAYERS, "", WIN);

        assertRefused(sound.substring(0, sound.length() - 9), "cut short");
        assertRefused("```json\n" + sound + "\n```", "line: 1");
        assertRefused(sound + sound, "one tournament in each file");
        assertRefused(file("", PLAYERS + ", {id: 1, surname: 'Cy'}", "", WIN), "'Cy' has no id of their own");
        assertRefused(file("mbq_coef: 'many'", PLAYERS, "", WIN), "no coefficient");
        assertRefused(file("", PLAYERS, "", "[{id: 1}, {id: 2}]"), "no result yet");
    }

    private static void assertRefused(String file, String cause) {
        assertThatThrownBy(() -> Read.of(file))
                .isInstanceOf(UnreadableException.class)
                .hasMessageContaining(cause);
    }

    private static String file(String info, String players, String standings, String... rounds) {
        return Trees.literal("{info: {%s}, players_list: [%s], standings: [%s], rounds: [{pairing: [%s]}]}"
                        .formatted(info, players, standings, String.join("]}, {pairing: [", rounds)))
                .toString();
    }
}
