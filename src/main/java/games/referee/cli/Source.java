package games.referee.cli;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Body;
import games.referee.api.core.Limits;
import games.referee.api.core.Listener;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.text.Text;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file that a command was given, or standard input. Any thread may read it, and as often as it likes. */
final class Source {
    static final String STANDARD_INPUT = "-";

    private static final int LONGEST_NAME = 4096;
    private static final String WHERE_INPUT_GOES =
            "The input is a file or standard input, or follows a flag; --help lists them.";

    private final @Nullable String file;
    private final InputStream in;
    private final Limits limits;

    /** A shell empties the file that the output goes to. Not every system can tell which that is, and it fills up. */
    private final boolean emptyAtTheStart;

    /** What came through a pipe, which gives it only once. */
    private @Nullable Body kept;

    /** With null, there is no file, and the flags are the whole request. */
    Source(@Nullable String file, InputStream in, Limits limits) {
        this.file = file;
        this.in = in;
        this.limits = limits;
        this.emptyAtTheStart = file != null && new File(location()).length() == 0;
    }

    /** As it was typed; null for standard input and for flags. */
    @Nullable
    String path() {
        return STANDARD_INPUT.equals(file) ? null : file;
    }

    /** For a message. */
    String name() {
        return file == null ? "input" : file.equals(STANDARD_INPUT) ? "stdin" : Text.excerpt(file, LONGEST_NAME);
    }

    /** For a file within it, if that is not null. */
    String nameOf(@Nullable String member) {
        return member == null ? name() : name() + "/" + member;
    }

    String lineOf(Listener.Remark remark) {
        return lineOf(nameOf(remark.member()), remark);
    }

    /** A line that an editor can jump from, as a compiler prints it. */
    static String lineOf(String file, Listener.Remark remark) {
        return file + (remark.line() == null ? "" : ":" + remark.line()) + ": " + remark.text() + "\n";
    }

    /** Throws a {@link Refusal} if it is empty or too large, and a {@link UsageException} if it cannot be read. */
    synchronized Body read() {
        if (file == null) {
            return Body.NONE;
        }
        checkThatItIsNotTheOutput();
        try {
            Body body = kept != null ? kept : file.equals(STANDARD_INPUT) ? keep(in) : read(Path.of(file));
            if (body.isEmpty()) {
                throw empty();
            }
            return body;
        } catch (IOException | InvalidPathException e) {
            throw new UsageException(name() + ": " + causeOf(e));
        }
    }

    void checkThatItIsNotTheOutput() {
        try {
            Path path = Path.of(location());
            if (Files.isRegularFile(path) && Files.isSameFile(path, Path.of("/dev/stdout"))) {
                throw new UsageException(name() + ": The output goes to this file too, so it is not read"
                        + (emptyAtTheStart ? ", and the shell has emptied it." : ".")
                        + " Send the output to a file that is not among the input.");
            }
        } catch (IOException | InvalidPathException cannotTell) {
            // Reading will say so, if the fault is the file's.
        }
    }

    /** It is more likely what a failed command left behind than a game that has not begun. */
    Refusal empty() {
        return ProblemCode.MISSING_FIELD.refusal(
                path() == null ? "Standard input is empty. " + WHERE_INPUT_GOES : "The file is empty.");
    }

    /** Where the system can be asked about it. */
    private String location() {
        return requireNonNullElse(path(), "/dev/stdin");
    }

    private Body read(Path path) throws IOException {
        if (Files.isRegularFile(path)) {
            limits.checkBody(Files.size(path));
            return emptyAtTheStart ? Body.NONE : new Body(Files.readAllBytes(path));
        }
        try (InputStream pipe = Files.newInputStream(path)) {
            return keep(pipe);
        }
    }

    private Body keep(InputStream pipe) throws IOException {
        kept = new Body(pipe.readNBytes(limits.bodyBytes() + 1));
        return kept;
    }

    private static String causeOf(Exception failure) {
        if (failure instanceof NoSuchFileException) {
            return "No such file. " + WHERE_INPUT_GOES;
        }
        return failure instanceof AccessDeniedException
                ? "Permission denied"
                : Text.excerpt(String.valueOf(failure.getMessage()), 200);
    }
}
