package games.referee.support;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import games.referee.reversi.Game;
import games.referee.reversi.notation.GameFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Other people's games, records and events, which live outside the project in the folder {@code -Dreferee.data}. */
public final class SharedData {

    private SharedData() {}

    /** The tournament games. */
    public static List<Game> games() throws IOException {
        return Files.readAllLines(path("games.tsv")).stream()
                .map(line -> GameFile.readOne(line.substring(0, line.indexOf('\t')))
                        .game()
                        .play()
                        .orElseThrow())
                .toList();
    }

    /** Those that were played to the end. */
    public static List<Game> finishedGames() throws IOException {
        return games().stream().filter(game -> game.end().board().isFinished()).toList();
    }

    /** Skips the calling test if the folder is not given. */
    public static Path path(String name) {
        String folder = System.getProperty("referee.data", "");
        assumeTrue(!folder.isEmpty(), "-Dreferee.data is not set");
        return Path.of(folder, name);
    }
}
