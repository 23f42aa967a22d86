package games.referee.api.core.problem;

/** Bad input, on its way to the door that answers with its problem. */
public final class Refusal extends RuntimeException {

    private final Problem problem;

    public Refusal(Problem problem) {
        // The caller's mistake needs no stack trace.
        super(problem.detail(), null, false, false);
        this.problem = problem;
    }

    public Problem problem() {
        return problem;
    }
}
