package games.referee.support;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;

/** Runs a command as a user would type it. */
public final class Shell {
    private Shell() {}

    /** What it prints, without curl's progress meter. */
    public static String run(Path folder, String command) throws IOException, InterruptedException {
        Program.Exit exit = Program.run(
                Map.of("FOLDER", folder.toString()),
                "sh",
                "-ec",
                "cd \"$FOLDER\"; PATH=$FOLDER:$PATH; curl() { command curl -sS --noproxy '*' \"$@\"; }\n" + command);
        assertThat(exit.status()).as("%s%n%s", command, exit.output()).isZero();
        return exit.output();
    }
}
