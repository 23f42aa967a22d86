package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import games.referee.support.Shell;
import games.referee.support.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;

/** The manual's {@code console} blocks as tests: each command after a {@code $} has to print what stands below it. */
final class ManualExamples {

    private static final Pattern BLOCK = Pattern.compile("(?ms)^```console\n(.*?)^```");

    /** A command goes on while a quote or a here-document is open, or after a backslash. */
    private static final Pattern COMMAND = Pattern.compile("(?m)(?:<<'END'(?s:.*?)\nEND$|'[^']*+'|\\\\\n|[^'\n])++");

    private ManualExamples() {}

    /** Runs the pages' commands in order, in a folder where they may leave files. */
    static Stream<DynamicNode> of(Path folder, String... pages) throws IOException {
        Stream<DynamicNode> examples = Stream.empty();
        for (String page : pages) {
            examples = Stream.concat(examples, ofPage(page, folder));
        }
        return examples;
    }

    private static Stream<DynamicNode> ofPage(String page, Path folder) throws IOException {
        List<String> examples = BLOCK.matcher(Files.readString(Path.of(page)))
                .results()
                .flatMap(block -> Stream.of(block.group(1).split("(?m)^\\$ ")).skip(1))
                .toList();
        assertThat(examples).as(page).isNotEmpty();
        return examples.stream().map(example -> {
            String command =
                    COMMAND.matcher(example).results().findFirst().orElseThrow().group();
            String shown = example.substring(command.length()).strip();
            return dynamicTest(page + ": " + command, () -> assertPrints(command, shown, folder));
        });
    }

    private static void assertPrints(String command, String shown, Path folder) throws Exception {
        String printed = Shell.run(folder, command).strip();
        if (!printed.equals(shown) && (shown.startsWith("{") || shown.startsWith("["))) {
            // The manual breaks JSON into lines.
            assertThat(printed).as(command).isEqualTo(Trees.parse(shown).toString());
        } else {
            assertThat(printed).as(command).isEqualTo(shown);
        }
    }
}
