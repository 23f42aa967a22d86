package games.referee.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The page as it is deployed: served by one native function, and answered by both. */
@EnabledIfSystemProperty(named = "with", matches = "(?=.*native).*browser.*")
class NativePageIT extends MainPaths {
    @Override
    String startTheServer() throws Exception {
        return closedAtTheEnd(new LocalGateway()).url();
    }

    @Test
    void aSecondVisitIsOneInvocation() {
        line.reset();

        open("");

        assertThat(squares(".legal")).hasSize(4);
        assertThat(line.callsTo("/")).extracting(Relay.Call::path).containsExactly("/");
    }
}
