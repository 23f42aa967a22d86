package games.referee.reversi.notation;

import games.referee.reversi.record.Flaw;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A part of a record that could not be read.
 *
 * @deprecated use {@link Flaw}, which is a plain value
 */
@Deprecated
public record Fault(Kind kind, @Nullable Integer line, Supplier<String> wording) {

    public enum Kind {
        MOVE,
        RESULT,
        START,
        CUT_SHORT,
        SYNTAX,
        OTHER_GAME
    }

    /** Equal to another with the same words, which a lambda would not be. */
    private record Wording(String get) implements Supplier<String> {}

    static Fault of(Flaw flaw) {
        Kind kind = flaw.kind() == Flaw.Kind.RUN_TOGETHER
                ? Kind.SYNTAX
                : Kind.valueOf(flaw.kind().name());
        return new Fault(kind, flaw.line(), new Wording(flaw.detail()));
    }

    public String detail() {
        return wording.get();
    }
}
