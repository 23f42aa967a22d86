package games.referee.page;

import games.referee.support.Browser;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The page as it is deployed: served by one native function, and answered by both. */
@EnabledIfSystemProperty(named = "with", matches = "(?=.*native).*browser.*")
class NativePageIT extends EveryPath {
    private LocalGateway gateway;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        gateway = new LocalGateway();
        url = gateway.url();
        profile = folder;
        page = Browser.chromium(profile);
    }

    @AfterAll
    void stop() {
        gateway.close();
        page.close();
    }
}
