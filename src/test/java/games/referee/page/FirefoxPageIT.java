package games.referee.page;

import games.referee.support.Browser;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "with", matches = ".*firefox.*")
class FirefoxPageIT extends MainPaths {
    @Override
    Browser startTheBrowser(Path profile) {
        return Browser.firefox();
    }
}
