package games.referee;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.support.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The names that this program shows are all that Referee promises to Java programs. */
class ManualProgramTest {

    @Test
    void theManualsProgramRunsAndPrintsWhatTheManualSays(@TempDir Path folder) throws Exception {
        Matcher recipe = Pattern.compile("(?s)```java\n(.*?)```.*?```text\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/recipes.md")));
        assertThat(recipe.find()).isTrue();
        Path source = Files.writeString(folder.resolve("Advice.java"), recipe.group(1));

        assertThat(Program.run(
                                Map.of(),
                                System.getProperty("java.home") + "/bin/java",
                                "-cp",
                                "target/classes",
                                source.toString())
                        .output())
                .isEqualTo(recipe.group(2));
    }
}
