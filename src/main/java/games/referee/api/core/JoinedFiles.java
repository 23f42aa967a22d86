package games.referee.api.core;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.field.Binary;
import java.util.Map;
import java.util.function.Function;

/** Several files of the command line on their way to one answer. Each step may throw a refusal. */
public final class JoinedFiles<A> {
    private final Joiner.Joint<A> joint;
    private final Function<A, Answer> form;

    private JoinedFiles(Joiner.Joint<A> joint, Function<A, Answer> form) {
        this.joint = joint;
        this.form = form;
    }

    public static <Q extends Record, A extends Record> JoinedFiles<A> answeredBy(
            Operation<Q, A> operation, Map<String, String> options, boolean json, Work work) {
        Q flags = operation.flagsOf(options);
        return new JoinedFiles<>(requireNonNull(operation.joiner()).start(flags, work), answer -> {
            Operation.Answered answered = operation.answered(flags, answer);
            return json
                    ? new Answer.JsonText(answered.reply().json())
                    : answered.plain().get();
        });
    }

    public static <Q extends Record> JoinedFiles<Answer> rewrittenBy(
            Operation<Q, ?> operation, Map<String, String> options, Rewriter.Input input, Work work) {
        return new JoinedFiles<>(
                requireNonNull(operation.rewriter()).start(operation.flagsOf(options), input, work), file -> file);
    }

    public void add(String name, Body file) {
        Limits.COMMAND_LINE.checkBody(file.size());
        joint.add(name, new Binary(file.bytes()));
    }

    public Answer answer() {
        return form.apply(joint.answer());
    }
}
