package games.referee.api.core;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.field.Binary;
import games.referee.api.core.problem.Door;
import java.util.Map;

/** Several files of the command line on their way to one answer. Each step may throw a refusal. */
public final class JoinedFiles<Q extends Record, A extends Record> {
    private final Operation<Q, A> operation;
    private final Q flags;
    private final Joiner.Joint<A> joint;

    public JoinedFiles(Operation<Q, A> operation, Map<String, String> options, Listener listener) {
        this.operation = operation;
        this.flags = operation.flagsOf(options);
        this.joint = requireNonNull(operation.joiner())
                .start(flags, Work.start(Door.COMMAND_LINE, Limits.COMMAND_LINE, listener));
    }

    public void add(String name, Body file) {
        Limits.COMMAND_LINE.checkBody(file.size());
        joint.add(name, new Binary(file.bytes()));
    }

    public Answer answer(boolean json) {
        Operation.Answered answered = operation.answered(flags, joint.answer());
        return json
                ? new Answer.JsonText(answered.reply().json())
                : answered.plain().get();
    }
}
