package games.referee;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import games.referee.support.Program;
import java.io.File;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a release has offered to Java programs stays. */
class ReleasedTypesTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    @Test
    void aProgramForTheFirstReleaseCompilesAndRunsWithoutALibrary(@TempDir Path folder) throws Exception {
        String bin = System.getProperty("java.home") + "/bin/";
        Program.Exit compiled = Program.run(
                Map.of(),
                bin + "javac",
                "-cp",
                "target/classes",
                "-d",
                folder.toString(),
                RELEASED.resolve("FirstRelease.java").toString());
        assertThat(compiled.status()).as(compiled.output()).isZero();

        assertThat(Program.run(
                                Map.of(),
                                bin + "java",
                                "-cp",
                                "target/classes" + File.pathSeparator + folder,
                                "FirstRelease")
                        .output())
                .isEqualTo("""
                        Spock verdampt steen
                        PLAYER2
                        5-2 black
                        DISC_COUNT
                        1 f5
                        2 a1
                        TRANSCRIPT
                        true
                        """);
    }

    @Test
    void everyReleasedMemberIsStillThere() throws IOException {
        Set<String> members = new ClassFileImporter()
                        .withImportOption(new ImportOption.DoNotIncludeTests())
                        .importPackages("games.referee.rpsls", "games.referee.reversi")
                        .stream()
                        .<Class<?>>map(type -> type.reflect())
                        .filter(type -> Modifier.isPublic(type.getModifiers()))
                        .flatMap(type -> Stream.of(
                                        Stream.of(type.getFields()).map(Field::toGenericString),
                                        Stream.of(type.getConstructors()).map(Executable::toGenericString),
                                        Stream.of(type.getMethods()).map(Executable::toGenericString))
                                .flatMap(names -> names))
                        .map(member -> member.replaceAll("games.referee.|java.(lang|util).|public |final ", ""))
                        .collect(Collectors.toSet());

        assertThat(Files.readAllLines(RELEASED.resolve("members.txt")))
                .filteredOn(member -> !members.contains(member))
                .isEmpty();
    }
}
