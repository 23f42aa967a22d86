package games.referee.infra;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.support.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** Runs the deploy scripts in a copy, where stand-ins for {@code aws}, {@code sam} and the build note their calls. */
@EnabledIfSystemProperty(named = "with", matches = ".*infra.*")
class DeployScriptIT {
    private static final int X86_64 = 0x3E;
    private static final int ARM64 = 0xB7;

    @TempDir
    Path project;

    @BeforeEach
    void copyProject() throws Exception {
        String copy = """
                cp -r infra "$0" && cd "$0" && mkdir bin target
                for tool in bash cat cut dirname grep mktemp od rm sed sort tail tr unzip; do
                  ln -s "$(command -v $tool)" bin
                done
                printf '#!/bin/sh\\necho aarch64' > bin/uname && chmod +x bin/uname""";
        assertThat(Program.run(Map.of(), "sh", "-c", copy, project.toString()).status())
                .isZero();
    }

    @Test
    void namesEveryMissingToolBeforeItStarts() throws Exception {
        assertThat(deploy())
                .isEqualTo(new Program.Exit(1, "deploy: install these first: aws, sam, a JDK, docker or podman\n"));
    }

    @Test
    void buildsDeploysAndTriesBothJudges() throws Exception {
        installTools("\"oda\"");
        writeZip("bootstrap", executable(ARM64, "GLIBC_2.34 GLIBC_2.4"));

        Program.Exit exit = deploy("Access=public", "Architecture=arm64");

        assertThat(exit.status()).as(exit.output()).isZero();
        assertThat(calls())
                .containsSubsequence(
                        "mvnw -B package -Dnative -Dquarkus.native.container-build=true",
                        "sam deploy --stack-name referee --parameter-overrides Access=\"public\" Architecture=arm64",
                        "RpslsFunctionName",
                        "round.json",
                        "ReversiFunctionName",
                        "turn.json");
        assertThat(exit.output()).contains("the container engine has 2048 MiB");
    }

    @Test
    void endsWithTheAccessInForceAndFinishedCommands() throws Exception {
        installTools("\"oda\"");
        writeZip("bootstrap", executable(X86_64, ""));

        Files.writeString(project.resolve("access"), "public");
        assertThat(deploy("--no-build").output())
                .contains(
                        "Access is public",
                        "Open the page at https://api.example/\n",
                        "  curl https://api.example/v1/rpsls/round -d 'Spock paper'\n")
                .endsWith("  sam delete --stack-name referee --region eu-west-1\n");
        assertThat(calls()).contains("--parameter-overrides Architecture=x86_64\n");

        Files.writeString(project.resolve("access"), "iam");
        String output = deploy("--no-build").output();
        String call = output.substring(output.indexOf("(eval"), output.indexOf("To remove"));
        String standIns =
                "aws() { echo AWS_ACCESS_KEY_ID=key AWS_SECRET_ACCESS_KEY=secret; }; curl() { echo \"$@\"; }; set -u; ";
        assertThat(output).contains("Access is iam");
        assertThat(Program.run(Map.of(), "sh", "-c", standIns + call).output())
                .startsWith(
                        "https://api.example/v1/rpsls/round -d Spock paper --aws-sigv4 aws:amz:eu-west-1:execute-api --user key:secret");
    }

    @Test
    void refusesAnArchitectureThatItCannotBuildBeforeItBuilds() throws Exception {
        installTools("\"oda\"");
        assertThat(deploy("Architecture=x86_64").output()).contains("this machine builds for arm64, not x86_64");
        assertThat(calls()).doesNotContain("mvnw");
    }

    @Test
    void failsOnAWrongAnswer() throws Exception {
        installTools("\"yukiko\"");
        writeZip("bootstrap", executable(X86_64, ""));
        assertThat(deploy("--no-build"))
                .matches(exit -> exit.status() == 1 && exit.output().contains("turn.json should give \"oda\""));
    }

    @Test
    void deploysNothingThatLambdaCouldNotRun() throws Exception {
        installTools("\"oda\"");
        writeZip("lib/referee.jar", new byte[1]);
        assertRefused("is not native");
        writeZip("bootstrap", executable(ARM64, ""));
        assertRefused("is for arm64, not x86_64");
        writeZip("bootstrap", executable(X86_64, "GLIBC_2.4 GLIBC_2.38"));
        assertRefused("needs glibc 2.38");
    }

    @Test
    void refusesAParameterThatTheTemplateLacks() throws Exception {
        assertThat(deploy("Public=true"))
                .isEqualTo(new Program.Exit(1, "deploy: infra/template.yaml has no parameter Public\n"));
    }

    private void assertRefused(String cause) throws Exception {
        Program.Exit exit = deploy("--no-build", "Architecture=x86_64");
        assertThat(exit.output()).contains(cause);
        assertThat(exit.status()).isOne();
        assertThat(calls()).doesNotContain("sam deploy");
    }

    private Program.Exit deploy(String... arguments) throws Exception {
        Map<String, String> environment = new HashMap<>(AwsCli.OFFLINE);
        environment.putAll(Map.of("PATH", project.resolve("bin").toString(), "JAVA_HOME", ""));
        Stream<String> command =
                Stream.concat(Stream.of(project.resolve("infra/deploy").toString()), Stream.of(arguments));
        return Program.run(environment, command.toArray(String[]::new));
    }

    private void installTools(String turnAnswer) throws IOException {
        String standIn = """
                #!/bin/sh
                echo "${0##*/} $*" >> '%s'
                case "$*" in
                  info*) echo 2147483648 ;;
                  *Url*) echo https://api.example ;;
                  *ParameterKey*) cat access 2>/dev/null || echo iam ;;
                  *round.json*) echo '{"verdict":"player2 wins"}' > "$7" ;;
                  *turn.json*) echo '%s' > "$7" ;;
                esac
                """.formatted(project.resolve("calls"), turnAnswer);
        for (String tool : List.of("bin/aws", "bin/sam", "bin/java", "bin/docker", "mvnw")) {
            assertThat(Files.writeString(project.resolve(tool), standIn)
                            .toFile()
                            .setExecutable(true))
                    .isTrue();
        }
    }

    private String calls() throws IOException {
        return Files.readString(project.resolve("calls"));
    }

    private static byte[] executable(int machine, String symbols) {
        return ("\177ELF" + "\0".repeat(14) + (char) machine + "\0" + symbols).getBytes(ISO_8859_1);
    }

    private void writeZip(String name, byte[] content) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(project.resolve("target/function.zip")))) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content);
        }
    }
}
