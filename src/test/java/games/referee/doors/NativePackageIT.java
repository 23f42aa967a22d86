package games.referee.doors;

import static games.referee.api.Judge.RPSLS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.bench.RuntimeApi;
import games.referee.contract.Contract;
import games.referee.support.Emulator;
import games.referee.support.NativePackage;
import games.referee.support.Program;
import games.referee.support.Trees;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    void isAnExecutableWithoutLibrariesThatItHasNoUseFor() throws Exception {
        String image = Files.readString(NativePackage.bootstrap(), ISO_8859_1);
        assertThat(image.substring(1, 4)).isEqualTo("ELF");
        assertThat(Stream.of(
                                "games.referee.lambda.Functions",
                                "io.vertx.core.http",
                                "io.netty.channel",
                                "jackson.datatype.joda.deser",
                                "jsr310.deser.InstantDeserializer",
                                "jdk.nio.zipfs.ZipFileSystem$",
                                "com.sun.crypto.provider.AESCrypt")
                        .filter(image::contains))
                .containsExactly("games.referee.lambda.Functions");
    }

    /** The image names the features that it needs, for its message on a processor that lacks them. */
    @Test
    @EnabledOnOs(architectures = "amd64")
    void needsNoMoreOfTheProcessorThanLambdaPromises() throws Exception {
        String image = Files.readString(NativePackage.bootstrap(), ISO_8859_1);
        int list = image.indexOf("required by the image: [CX8");
        assertThat(image.substring(list, image.indexOf(']', list)))
                .contains("SSE4_2")
                .doesNotContain("AVX", "BMI");
    }

    @Test
    void aCallerWithCognitoCredentialsIsAnswered() throws Exception {
        try (RuntimeApi function = RuntimeApi.of(RPSLS)) {
            function.addHeader(
                    "Lambda-Runtime-Cognito-Identity: {\"cognitoIdentityId\":\"a\",\"cognitoIdentityPoolId\":\"b\"}");
            function.addHeader("Lambda-Runtime-Client-Context: {\"custom\":{\"nested\":{\"a\":1}}}");
            assertThat(function.invoke("\"rock rock\"").answer()).isEqualTo("\"draw\"");
        }
    }

    @Test
    void runningOutOfMemoryEndsTheProcess() throws Exception {
        Map<String, String> rpsls = Map.of("QUARKUS_FUNQY_EXPORT", "rpsls");
        try (RuntimeApi function =
                new RuntimeApi(List.of(NativePackage.bootstrap().toString(), "-Xmx24m"), rpsls)) {
            function.send(("{\"input\":" + Trees.array("\"a\"", 900_000) + "}").getBytes(UTF_8));
            assertThat(function.onExit().get(60, TimeUnit.SECONDS).exitValue()).isOne();
        }
    }

    /** The image lists fewer settings than Quarkus would. One with a default, a map's key and a typing error still count. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            QUARKUS_LOG_LEVEL                       | INFO    | Installed features
            QUARKUS_LOG_CATEGORY__IO_QUARKUS__LEVEL | INFO    | Installed features
            QUARKUS_LOG_CONSOLE_ASYNC_QUEUE_LENGTH  | several | queue-length
            quarkus.log.levle                       | INFO    | Unrecognized configuration key
            """)
    void quarkusStillReadsItsSettings(String name, String value, String logged) throws Exception {
        try (ServerSocket silentLambda = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Program function = Program.start(
                        Path.of("."),
                        Map.of(
                                "QUARKUS_FUNQY_EXPORT",
                                "rpsls",
                                "AWS_LAMBDA_RUNTIME_API",
                                "127.0.0.1:" + silentLambda.getLocalPort(),
                                name,
                                value),
                        NativePackage.bootstrap().toString())) {
            function.awaitOutput(logged);
        }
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
        return Contract.WHOLE.at(judge, emulator.lambda()).onClose(emulator::close);
    }
}
