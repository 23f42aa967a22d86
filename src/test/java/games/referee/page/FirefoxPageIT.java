package games.referee.page;

import games.referee.support.Browser;
import games.referee.support.PackagedServer;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "with", matches = ".*firefox.*")
class FirefoxPageIT extends MainPaths {
    private PackagedServer server;

    @BeforeAll
    void start(@TempDir Path folder) throws Exception {
        server = PackagedServer.start(folder);
        url = server.url();
        page = Browser.firefox();
    }

    @AfterAll
    void stop() {
        server.close();
        page.close();
    }
}
