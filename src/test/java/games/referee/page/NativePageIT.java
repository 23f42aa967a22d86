package games.referee.page;

import games.referee.support.Browser;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The page as it is deployed: served by one native function, and answered by both. Its edges are those of {@link PageIT}. */
@EnabledIfSystemProperty(named = "with", matches = "(?=.*native).*browser.*")
class NativePageIT extends MainPaths {
    private LocalGateway gateway;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        gateway = new LocalGateway();
        url = gateway.url();
        page = Browser.chromium(folder);
    }

    @AfterAll
    void stop() {
        gateway.close();
        page.close();
    }
}
