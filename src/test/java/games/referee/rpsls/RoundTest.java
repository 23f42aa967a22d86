package games.referee.rpsls;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

@SuppressWarnings("deprecation")
class RoundTest {

    @Test
    void itIsDeprecatedAndStillJudges() {
        Round round = new Round(Gesture.SPOCK, Gesture.PAPER);

        assertThat(Round.class).hasAnnotation(Deprecated.class);
        assertThat(round.outcome()).isEqualTo(Outcome.PLAYER2);
        assertThat(round.rule().map(rule -> rule.sentenceIn(Language.EN))).hasValue("paper disproves Spock");
    }
}
