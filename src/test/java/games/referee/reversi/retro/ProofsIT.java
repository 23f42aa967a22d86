package games.referee.reversi.retro;

import games.referee.support.SharedData;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Apart from {@link ProofsTest}, since it takes a minute of a processor. */
@EnabledIfSystemProperty(named = "with", matches = ".*proofs.*")
class ProofsIT {

    @Test
    void noPositionOfATournamentGameIsRefuted() throws IOException {
        ProofsTest.assertNeverRefuted(SharedData.games());
    }
}
