package games.referee.cli;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Range;
import games.referee.api.core.json.Codecs;
import games.referee.api.core.json.RecordShape;
import io.quarkus.runtime.ImageMode;
import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.quarkus.runtime.util.ExceptionUtil;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.microprofile.config.Config;
import org.eclipse.microprofile.config.ConfigProvider;
import org.jspecify.annotations.Nullable;

/** {@code referee serve}. */
final class ServeCommand {
    static final String NAME = "serve";
    static final String SUMMARY = "Starts the local server, with the page and the API";

    private static final String PORT = "quarkus.http.port";
    private static final RecordShape<Flags> FLAGS = Codecs.STANDARD.shapeOf(Flags.class);

    @RegisterForReflection
    public record Flags(
            @Doc("The port, by default 8080. With 0, any that is free") @Range(min = 0, max = 65_535) @Nullable
            Integer port) {}

    private ServeCommand() {}

    /** Returns the exit status, once the server has stopped. */
    static int run(List<String> words, Terminal terminal) {
        if (words.stream().anyMatch(Arguments::asksForHelp)) {
            terminal.print(Help.of(NAME, SUMMARY, FLAGS.fields(), "referee serve --port 9000"));
            return CommandLine.ANSWERED;
        }
        Integer port = Arguments.flagsAlone(NAME, FLAGS, words).port();
        if (ImageMode.current().isNativeImage()) {
            throw new UsageException(
                    "The native command has no server. Use the referee of the zip, which needs Java 17.");
        } else if (port != null) {
            System.setProperty(PORT, port.toString());
        }
        // One plain line takes the place of Quarkus's three.
        System.setProperty("quarkus.log.category.\"io.quarkus\".level", "WARN");
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        Quarkus.run(Started.class, (status, cause) -> failure.set(cause));
        if (failure.get() != null) {
            throw new UsageException("The server cannot start. "
                    + ExceptionUtil.getRootCause(failure.get()).getMessage());
        }
        return CommandLine.ANSWERED;
    }

    /** Quarkus runs this once it listens. */
    public static final class Started implements QuarkusApplication {
        @Override
        public int run(String... none) {
            Config settings = ConfigProvider.getConfig();
            System.out.println("Referee listens on http://" + settings.getValue("quarkus.http.host", String.class) + ":"
                    + settings.getValue(PORT, String.class));
            Quarkus.waitForExit();
            return CommandLine.ANSWERED;
        }
    }
}
