package games.referee.doors;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.contract.Contract;
import games.referee.support.Emulator;
import games.referee.support.NativePackage;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(named = "with", matches = ".*native.*")
class NativePackageIT {

    @TestFactory
    Stream<DynamicNode> rpsls() throws Exception {
        return contract(Judge.RPSLS);
    }

    @TestFactory
    Stream<DynamicNode> reversi() throws Exception {
        return contract(Judge.REVERSI);
    }

    @Test
    void isAnExecutableWithoutAnHttpServer() throws Exception {
        String image = Files.readString(NativePackage.bootstrap(), ISO_8859_1);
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
        try (Emulator emulator = Emulator.start(Judge.RPSLS)) {
            String batch = Collections.nCopies(40, "{\"op\": \"play\", \"player1\": \"rock\"}")
                    .toString();
            return emulator.lambda().invoke(batch).findValuesAsText("player2");
        }
    }

    private static Stream<DynamicNode> contract(Judge judge) throws Exception {
        Emulator emulator = Emulator.start(judge);
        return Contract.at(judge, emulator.lambda()).onClose(emulator::close);
    }
}
