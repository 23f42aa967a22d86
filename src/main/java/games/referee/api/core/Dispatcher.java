package games.referee.api.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.core.json.JsonWriter;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.Refusal;
import java.util.Map;
import java.util.StringJoiner;

/** Takes a call from any door to its operation, and writes the answer, within that door's limits. */
public final class Dispatcher {
    private final Limits limits;

    public Dispatcher(Limits limits) {
        this.limits = limits;
    }

    public Limits limits() {
        return limits;
    }

    /** A payload that was sent straight to a function. Bad input is a value too, so that Lambda does not retry it. */
    public Answer.JsonText invoke(OperationList function, JsonNode payload) {
        try {
            return answerJson(
                    new Run(function.anyOperation(), Map.of(), Work.start(Door.INVOKE, limits, Listener.NOBODY)),
                    payload);
        } catch (Refusal refusal) {
            return Answer.failure(refusal.problemAt(Door.INVOKE));
        }
    }

    /** Throws a {@link Refusal} for bad input. */
    public Answer answer(Call call, Listener listener) {
        limits.checkBody(call.body().size());
        Run run = new Run(call.route(), call.options(), Work.start(call.door(), limits, listener));
        Body.Kind kind = call.route().kindOf(call.body());
        if (kind == Body.Kind.BATCH || (kind == Body.Kind.STRING && call.route().is(Operation.Trait.PUZZLE))) {
            return answerJson(run, call.body().json());
        }
        Operation.Answered answer = run.answer(call.body());
        return withinLimit(wantsThePlainForm(call) ? answer.plain().get() : write(answer.reply()));
    }

    private static boolean wantsThePlainForm(Call call) {
        Operation<?, ?> operation = requireNonNull(call.route().operation());
        if (operation.joiner() != null) {
            return call.form() == Call.Form.FILE;
        }
        return operation.plainAnswer() != null
                && switch (call.form()) {
                    case AS_SENT -> call.route().isRaw(call.body());
                    case FILE ->
                        call.route().isRaw(call.body())
                                || !operation.fileTypes().isEmpty();
                    case JSON -> false;
                };
    }

    private Answer.JsonText answerJson(Run run, JsonNode request) {
        return request.isArray() ? answerBatch(run, request) : withinLimit(write(run.replyTo(request)));
    }

    private Answer.JsonText answerBatch(Run whole, JsonNode items) {
        whole.route().checkThatSomeAreRequests(items.valueStream().toList());
        Limits.checkBatch(items.size());
        Work work = whole.work();
        Run run = new Run(
                whole.route(),
                whole.options(),
                Work.start(work.door(), limits.sharedBy(items.size()), work.listener()));
        StringJoiner answers = new StringJoiner(",", "[", "]");
        long size = 1;
        for (JsonNode item : items) {
            Work.stopIfAbandoned();
            Answer.JsonText answer = answerOrFailure(run, item);
            size += Limits.sizeInEnvelope(answer) + 1;
            limits.checkAnswer(size);
            answers.add(answer.text());
        }
        return new Answer.JsonText(answers.toString());
    }

    private Answer.JsonText answerOrFailure(Run run, JsonNode item) {
        try {
            return write(run.replyTo(item));
        } catch (Refusal refusal) {
            Problem problem = refusal.problemAt(run.work().door());
            run.work().listener().fault(() -> new Listener.Remark(null, null, problem.detail()));
            return Answer.failure(problem);
        }
    }

    /** Stops writing at the limit, since a small request can have a huge answer. */
    private Answer.JsonText write(Item.Reply reply) {
        return new Answer.JsonText(JsonWriter.write(reply.shape(), reply.answer(), limits::checkAnswer));
    }

    private <T extends Answer> T withinLimit(T answer) {
        limits.checkAnswer(Limits.sizeInEnvelope(answer));
        return answer;
    }
}
