package games.referee.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import games.referee.api.core.Answer;
import games.referee.api.core.Item;
import games.referee.api.core.Listener;
import games.referee.api.core.json.JsonWriter;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.json.Scalar;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.Problem;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What came of one item: its answer or its problem, and all that its operation said on the way. */
final class Outcome implements Listener {
    private final Source source;
    private final Item.Place place;
    private final int index;
    private final List<Supplier<String>> notes = new ArrayList<>(0);
    private @Nullable Record subject;
    private Item.@Nullable Reply reply;
    private @Nullable Problem problem;
    private @Nullable Part part;
    private boolean faulty;

    /** Its part of a file. */
    record Part(String text, boolean faulty) {}

    private Outcome(Source source, Item item, int index) {
        this.source = source;
        this.place = item.place();
        this.subject = item.subject();
        this.index = index;
    }

    /** Does the item's work. Not even a bug spoils another item. */
    static Outcome of(Source source, Item item, int index) {
        Outcome outcome = new Outcome(source, item, index);
        try {
            outcome.reply = requireNonNull(item.work()).apply(outcome);
        } catch (RuntimeException failure) {
            outcome.problem = problemOf(failure);
        }
        return outcome;
    }

    static Problem problemOf(RuntimeException failure) {
        return failure instanceof Refusal refusal
                ? refusal.problemAt(Door.COMMAND_LINE)
                : ProblemCode.INTERNAL.problem(
                        null, "This is a bug in Referee: " + Text.excerpt(failure.toString(), 300));
    }

    @Override
    public void fault(Supplier<Remark> remark) {
        faulty = true;
    }

    @Override
    public void note(Supplier<String> sentence) {
        notes.add(sentence);
    }

    @Override
    public void read(Record read) {
        subject = read;
    }

    @Override
    public void wrote(String text, boolean hasAFault) {
        part = new Part(text, hasAFault);
    }

    /** Each file, and each file within one, has a name of its own. */
    String file() {
        return source.nameOf(place.member());
    }

    int index() {
        return index;
    }

    @Nullable
    Record subject() {
        return subject;
    }

    Item.@Nullable Reply reply() {
        return reply;
    }

    @Nullable
    Part part() {
        return part;
    }

    boolean isFaulty() {
        return faulty || problem != null;
    }

    /** The answer or the error, as it stands in a batch. */
    String json() {
        return reply == null ? Answer.failure(requireNonNull(problem)).text() : reply.json();
    }

    /** The same, after the fields that say which item it is. */
    String jsonWithItsPlace() {
        String file = Stream.of(source.path(), place.member())
                .filter(Objects::nonNull)
                .collect(joining("/"));
        // An answer's own field keeps its name.
        boolean hasALine = reply != null && reply.shape() instanceof RecordShape<?> answer && answer.has("line");
        return "{\"file\":" + (file.isEmpty() ? "null" : JsonWriter.write(Scalar.STRING, file))
                + ",\"game\":" + place.number()
                + (hasALine ? ",\"inputLine\":" : ",\"line\":") + place.line()
                + ",\"index\":" + index + "," + json().substring(1);
    }

    /** The lines for standard error, where the answer itself is not shown. */
    String remarks(boolean leftOut) {
        String game = Remark.nameOf(place.number(), index) + (leftOut ? " is left out: " : ": ");
        return Stream.concat(
                        Stream.ofNullable(problem).map(Problem::detail),
                        notes.stream().map(Supplier::get))
                .map(sentence -> source.lineOf(new Remark(place.member(), place.line(), game + sentence)))
                .collect(joining());
    }
}
