package games.referee.doors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.contract.Contract;
import games.referee.support.Emulator;
import games.referee.support.NativePackage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = "with", matches = ".*native.*")
class NativePackageIT {

    private static Path bootstrap;

    @BeforeAll
    static void unzip(@TempDir Path folder) throws Exception {
        bootstrap = NativePackage.unzip(Path.of("target/function.zip"), folder);
    }

    @TestFactory
    Stream<DynamicNode> rpsls() throws Exception {
        return contract(Judge.RPSLS);
    }

    @TestFactory
    Stream<DynamicNode> reversi() throws Exception {
        return contract(Judge.REVERSI);
    }

    @Test
    void isAnExecutableWithoutAnHttpServer() throws IOException {
        String image = Files.readString(bootstrap, ISO_8859_1);
        assertThat(image.substring(1, 4)).isEqualTo("ELF");
        assertThat(Stream.of("games.referee.lambda.Functions", "io.vertx.core.http", "io.netty.channel")
                        .filter(image::contains))
                .containsExactly("games.referee.lambda.Functions");
    }

    @Test
    void twoFreshProcessesPlayDifferently() throws Exception {
        assertThat(firstPlays()).hasSize(40).isNotEqualTo(firstPlays());
    }

    private static List<String> firstPlays() throws Exception {
        try (Emulator emulator = Emulator.start(bootstrap, Judge.RPSLS)) {
            String batch = Collections.nCopies(40, "{\"op\": \"play\", \"player1\": \"rock\"}")
                    .toString();
            return emulator.lambda().invoke(batch).findValuesAsText("player2");
        }
    }

    private static Stream<DynamicNode> contract(Judge judge) throws Exception {
        Emulator emulator = Emulator.start(bootstrap, judge);
        return Contract.at(judge, emulator.lambda()).onClose(emulator::close);
    }
}
