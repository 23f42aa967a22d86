package games.referee.api.core.problem;

import java.util.Set;
import java.util.function.Function;

/** Bad input, on its way to the door that answers with its problem. */
public final class Refusal extends RuntimeException {

    private final Function<Spelling, Problem> wording;
    private final boolean lostLineEnds;

    public Refusal(Function<Spelling, Problem> wording) {
        this(wording, false);
    }

    private Refusal(Function<Spelling, Problem> wording, boolean lostLineEnds) {
        // The caller's mistake needs no stack trace.
        super(null, null, false, false);
        this.wording = wording;
        this.lostLineEnds = lostLineEnds;
    }

    /** Says whether the input looks as if its line ends were lost. */
    public Refusal withLostLineEnds(boolean suspected) {
        return new Refusal(wording, suspected);
    }

    /** For the field that carries a raw body, which the caller never named. */
    public Refusal without(String field) {
        return new Refusal(
                wording.andThen(problem -> field.equals(problem.field()) ? problem.withField(null) : problem),
                lostLineEnds);
    }

    /** For a request in JSON, whose fields keep their names at any door unless they came beside it. */
    public Refusal inJsonBeside(Set<String> options) {
        return new Refusal(
                name -> wording.apply(path -> options.contains(path.split("\\W", 2)[0]) ? name.of(path) : path),
                lostLineEnds);
    }

    /** The problem without any door's spelling or advice. */
    public Problem problem() {
        return wording.apply(field -> field);
    }

    public Problem problemAt(Door door) {
        Problem problem = wording.apply(door::nameOf);
        return lostLineEnds ? door.lostLineEndsAdvice().map(problem::withAdvice).orElse(problem) : problem;
    }

    @Override
    public String getMessage() {
        return problem().detail();
    }
}
