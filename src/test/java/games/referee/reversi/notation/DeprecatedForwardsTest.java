package games.referee.reversi.notation;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Move;
import games.referee.reversi.Result;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a program that was written against an earlier release still calls. */
@SuppressWarnings("deprecation")
class DeprecatedForwardsTest {
    private static final String DAMAGED = "[Event \"Open\"]\n[Result \"40-24\"]\n1. f5 x9\n2. pass";

    @Test
    void anEntryGivesThePartsOfItsGame() {
        Entry entry = GameFile.readOne(DAMAGED);

        assertThat(entry.tag(Tag.EVENT)).isEqualTo("Open");
        assertThat(entry.moves()).endsWith(Optional.empty(), Optional.of(Move.PASS));
        assertThat(entry.moveCount()).isEqualTo(2);
        assertThat(entry.transcript(true)).isEqualTo("f5??pa");
        assertThat(entry.lineOf(2)).isEqualTo(4);
        assertThat(entry.results()).map(Result::text).containsExactly(entry.recorded());
        assertThat(entry.isReadable()).isFalse();
        assertThat(entry.play().played()).isOne();
    }

    @Test
    void twoReadingsHaveEqualFaults() {
        assertThat(GameFile.readOne(DAMAGED).faults())
                .isEqualTo(GameFile.readOne(DAMAGED).faults())
                .singleElement()
                .returns(Fault.Kind.MOVE, Fault::kind)
                .returns(3, Fault::line);
    }
}
