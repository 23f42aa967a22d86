package games.referee.cli;

import games.referee.api.core.Limits;
import games.referee.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The lines of a conversation. Unlike in Java's own readers, a carriage return ends none: it would get a second answer. */
record InputLines(InputStream in) {

    /** Null at the end of the input. Of a line that is too long, only enough is kept to refuse it. */
    byte @Nullable [] next() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = read(); next != '\n'; next = read()) {
            if (next < 0) {
                return line.size() == 0 ? null : line.toByteArray();
            } else if (line.size() <= Limits.COMMAND_LINE.bodyBytes()) {
                line.write(next);
            }
        }
        return line.toByteArray();
    }

    private int read() {
        try {
            return in.read();
        } catch (IOException e) {
            throw new UsageException("stdin: " + Text.excerpt(String.valueOf(e.getMessage()), 200));
        }
    }
}
