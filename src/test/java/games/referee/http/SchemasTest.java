package games.referee.http;

import static games.referee.http.Schemas.Use.ANSWER;
import static games.referee.http.Schemas.Use.REQUEST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import games.referee.api.core.json.Codecs;
import games.referee.api.core.json.Shape;
import org.junit.jupiter.api.Test;

class SchemasTest {
    interface Discs {
        record Score(int black) {}
    }

    interface Rounds {
        record Score(int won) {}
    }

    private static final Shape DISCS = Codecs.STANDARD.shapeOf(Discs.Score.class);
    private static final Shape ROUNDS = Codecs.STANDARD.shapeOf(Rounds.Score.class);

    private final Schemas schemas = new Schemas();

    @Test
    void aRecordThatIsUsedTwiceHasOneSchema() {
        schemas.of(DISCS, ANSWER);

        assertThat(schemas.of(DISCS, ANSWER).getRef()).isEqualTo("#/components/schemas/Score");
        assertThat(schemas.named()).containsOnlyKeys("Score");
    }

    @Test
    void twoRecordsCannotShareAName() {
        schemas.of(DISCS, ANSWER);

        assertThatIllegalStateException()
                .isThrownBy(() -> schemas.of(ROUNDS, ANSWER))
                .withMessageContainingAll("Discs$Score", "Rounds$Score");
    }

    @Test
    void aRequestAndAnAnswerCannotShareARecord() {
        schemas.of(DISCS, ANSWER);

        assertThatIllegalStateException()
                .isThrownBy(() -> schemas.of(DISCS, REQUEST))
                .withMessageContainingAll("Score as ANSWER", "Score as REQUEST");
    }
}
