package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.contract.CommandDoor;
import games.referee.contract.Contract;
import games.referee.support.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

class PackagedCommandIT {

    @TestFactory
    @EnabledIfSystemProperty(named = "with", matches = ".*jar.*")
    Stream<DynamicNode> contract(@TempDir Path folder) throws IOException {
        return Contract.WIRE.at(new CommandDoor(Cli.ofJar(folder)));
    }

    @Test
    void theJarIsACommandWhenItHasArguments(@TempDir Path folder) throws IOException {
        Cli jar = Cli.ofJar(folder);
        Cli.Result round = jar.run("rpsls round", "Spock\npaper\n");

        assertThat(round.out() + round.err()).isEqualTo("player2 wins\n");
        assertThat(jar.run("--version", "").out()).matches("referee \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void aCommandLoadsNothingOfQuarkus(@TempDir Path folder) throws IOException {
        Cli.ofJar(folder);
        Cli verbose = Cli.asProcess(
                folder, System.getProperty("java.home") + "/bin/java", "-verbose:class", "-jar", "referee-runner.jar");

        assertThat(verbose.run("rpsls round", "rock rock").out().lines())
                .contains("draw")
                .noneMatch(line -> line.matches(".*] (io.quarkus.(?!runtime.annotations)|io.smallrye|org.jboss).*"));
    }
}
