package games.referee.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import games.referee.api.core.Answer;
import games.referee.api.core.Limits;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What a command is connected to.
 *
 * @param watched whether a person is looking at {@code err}
 * @param settings the value of a setting, or null
 */
public record Terminal(InputStream in, OutputStream out, OutputStream err, BooleanSupplier watched, Settings settings) {

    public interface Settings {
        @Nullable
        String valueOf(String name);
    }

    public static Terminal ofThisProcess() {
        // The bare descriptors, since System.out would hide a full disk or a closed pipe.
        return new Terminal(
                System.in,
                new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)),
                new FileOutputStream(FileDescriptor.err),
                Terminal::errIsATerminal,
                Terminal::setting);
    }

    /** The command line's own, with any cap that the settings put on a search. */
    Limits searchLimits() {
        try {
            return Limits.COMMAND_LINE.withBudgetSetting(settings.valueOf(Limits.BUDGET_SETTING));
        } catch (IllegalArgumentException wrongSetting) {
            throw new UsageException(requireNonNull(wrongSetting.getMessage()));
        }
    }

    void print(String text) {
        print(text.getBytes(UTF_8));
    }

    /** JSON gets the line end that other answers have of their own. */
    void print(Answer answer) {
        print(answer.bytes());
        print(answer instanceof Answer.JsonText ? "\n" : "");
    }

    private void print(byte[] bytes) {
        try {
            out.write(bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void flush() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void warn(String text) {
        warn(text.getBytes(UTF_8));
    }

    void warn(byte[] bytes) {
        try {
            out.flush();
        } catch (IOException reportedAtTheEnd) {
            // The warning may be about just that.
        }
        try {
            err.write(bytes);
        } catch (IOException nowhereToSayIt) {
            // The exit status still tells.
        }
    }

    /** A system property, or else the variable that Quarkus would take for it. */
    private static @Nullable String setting(String name) {
        String variable = name.toUpperCase(Locale.ROOT).replace('.', '_').replace('-', '_');
        return System.getProperty(name, System.getenv(variable));
    }

    /** Java only knows about standard input and output together, so Linux is asked first. */
    @SuppressWarnings("SystemConsoleNull") // Only JDK 22 to 24 have a console without a terminal.
    private static boolean errIsATerminal() {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return System.console() != null;
        }
    }
}
