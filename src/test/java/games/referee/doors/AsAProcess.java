package games.referee.doors;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.RandomGames;
import games.referee.support.Cli;
import games.referee.support.Shell;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What only a real process shows, for either build of the command: pipes, signals and a shell's redirections. */
abstract class AsAProcess {
    /** What Linux lets a pipe hold. */
    private static final int PIPE_BYTES = 64 * 1024;

    @TempDir
    Path folder;

    String command;
    Cli referee;

    /** Returns the {@code referee} that it has put in the folder. */
    abstract Path installIn(Path folder) throws Exception;

    @BeforeEach
    void install() throws Exception {
        command = installIn(folder).toString();
        referee = Cli.asProcess(folder, command);
    }

    @Test
    void withoutArgumentsItPrintsTheHelp() {
        assertThat(referee.run("", "").out()).startsWith("Usage: referee");
        assertThat(referee.run("--version", "").out()).matches("referee \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void aFileMayHaveAnyNameEvenWithoutALocale() throws Exception {
        assertThat(
                        Shell.run(
                                folder,
                                "f=$(printf 'Zo\\303\\253 1'); echo f5f5 > \"$f\"; LC_ALL=C referee reversi audit \"$f\" || true"))
                .startsWith("Zoë 1:1: game 1");
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aLineIsAnsweredBeforeTheNextIsSent() throws Exception {
        Process process = new ProcessBuilder(command, "rpsls", "round", "--lines").start();
        BufferedReader answers = process.inputReader(UTF_8);
        try (Writer questions = process.outputWriter(UTF_8)) {
            questions.append("Spock paper\n").flush();
            assertThat(answers.readLine()).isEqualTo("player2 wins");
            questions.append("rock rock\r\n").flush();
            assertThat(answers.readLine()).isEqualTo("draw");
        }
        assertThat(answers.readLine()).isNull();
        assertThat(process.waitFor()).isZero();
    }

    @Test
    void itNeverReadsItsOwnOutput() throws Exception {
        Files.writeString(folder.resolve("club.csv"), "Black,Moves\nAnn,e6f4e3f6g5d6e7f5c5\nBo,f5d6\n");
        String mend = "referee reversi repair --to csv *.csv > mended.csv";
        Shell.run(folder, mend);
        String mended = Files.readString(folder.resolve("mended.csv"));

        assertThat(Shell.run(folder, mend + " || echo $?"))
                .contains("mended.csv: The output goes to this file too")
                .endsWith("\n2\n");
        assertThat(folder.resolve("mended.csv")).content().isEqualTo(mended).contains("Ann", "Bo");
        assertThat(Shell.run(folder, """
                        echo f5 > game
                        referee reversi replay game >> game || echo $?
                        referee reversi replay --lines < game >> game || echo $?
                        cat game
                        referee reversi replay game > game || echo $?
                        cat game"""))
                .matches(
                        "(referee: (game|stdin): The output goes to this file too, so it is not read\\. .*\n2\n){2}f5\nreferee: game: .*emptied.*\n2\n");
    }

    @Test
    void aRunThatIsStoppedLeavesWholeLinesAndSaysHowToTakeUpTheRest() throws Exception {
        Files.writeString(folder.resolve("games.txt"), games(300));
        String replay = "reversi replay --include-steps games.txt";

        Stopped run = stopOnceThePipeIsFull(replay);

        long done = run.out().lines().count();
        String rest = done + 1 + "-";
        assertThat(run.err())
                .isEqualTo("referee: stopped after item " + done + "; --games " + rest + " takes up the rest.\n");
        assertThat(run.out() + referee.run(replay + " --games " + rest, "").out())
                .isEqualTo(referee.run(replay, "").out());
    }

    @Test
    void aRunThatIsStoppedInItsLastItemHasNoRest() throws Exception {
        String game = "[Black \"%s\"] 1. f5 *\n";
        Files.writeString(folder.resolve("games.pgn"), game.formatted("Ann").repeat(2) + "The end\n");

        Stopped run = stopOnceThePipeIsFull(
                "reversi replay --jobs 1 --white-name " + "x".repeat(PIPE_BYTES * 5 / 8) + " games.pgn");

        assertThat(run.out()).hasLineCount(2);
        assertThat(run.err()).contains("referee: stopped after item 2.\n");
    }

    private record Stopped(String out, String err) {}

    /** So the signal comes in the middle of a line. */
    private Stopped stopOnceThePipeIsFull(String words) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(Stream.concat(Stream.of(command), Stream.of(words.split(" ", -1)))
                        .toList())
                .directory(folder.toFile())
                .start();
        InputStream out = process.getInputStream();
        while (out.available() < PIPE_BYTES * 3 / 4 && process.isAlive()) {
            Thread.sleep(10);
        }
        // As Ctrl-C does, but a build that runs in the background ignores that signal.
        process.toHandle().destroy();
        Shell.run(
                folder,
                "while [ -d /proc/%1$d ] && ! grep -qs interruption /proc/%1$d/task/*/comm; do sleep 0.01; done"
                        .formatted(process.pid()));
        return new Stopped(
                new String(out.readAllBytes(), UTF_8),
                new String(process.getErrorStream().readAllBytes(), UTF_8));
    }

    static String games(int count) {
        return LongStream.range(0, count)
                .mapToObj(seed -> RandomGames.whole(seed).transcript() + "\n")
                .collect(joining());
    }
}
