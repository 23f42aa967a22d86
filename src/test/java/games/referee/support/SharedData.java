package games.referee.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;

/** Other people's games, records and events, which live outside the project in the folder {@code -Dreferee.data}. */
public final class SharedData {

    private SharedData() {}

    /** Skips the calling test if the folder is not given. */
    public static Path path(String name) {
        String folder = System.getProperty("referee.data", "");
        assumeTrue(!folder.isEmpty(), "-Dreferee.data is not set");
        return Path.of(folder, name);
    }
}
