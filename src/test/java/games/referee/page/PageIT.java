package games.referee.page;

import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "with", matches = ".*browser.*")
class PageIT extends MainPaths {}
