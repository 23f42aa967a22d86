package games.referee.api.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import games.referee.api.core.json.Codecs;
import games.referee.api.core.json.RecordShape;
import games.referee.api.core.problem.Door;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One entry in a game's list, from which every door, the help and the OpenAPI document serve it.
 *
 * @param example a request that works, as JSON
 * @param rawBody what a body that is not JSON means, if anything
 * @param plainAnswer what answers a raw body in place of JSON, if anything
 * @param splitter how the command line takes a raw body as many requests, if it does
 * @param joiner how the command line takes several files as one input, if it does
 * @param rewriter how the command line gives files of games back, if it does
 * @param summing starts a table of many answers, if it has one
 */
public record Operation<Q extends Record, A extends Record>(
        String name,
        String summary,
        RecordShape<Q> request,
        RecordShape<A> answer,
        BiFunction<Q, Work, A> handler,
        String example,
        @Nullable RawBody rawBody,
        @Nullable BiFunction<Q, A, Answer> plainAnswer,
        List<String> fileTypes,
        @Nullable Splitter<Q, A> splitter,
        @Nullable Joiner<Q, A> joiner,
        @Nullable Rewriter<Q> rewriter,
        Summary.@Nullable Starter<A> summing,
        Set<Trait> traits) {

    public enum Trait {
        /** It is a programming puzzle, with that puzzle's input and output, and a direct invoke without op means it. */
        PUZZLE,
        /** It also answers {@code GET}. */
        GET,
        /** It can take long enough to stall an event loop. */
        LONG,
        /** It runs for as long as a budget allows. */
        SEARCH,
        /** At the command line it takes several files, and prints what its {@link Listener} hears. */
        REPORT,
        /** With the field {@code to}, it gives its {@link Listener} a part of a file, which the command line prints. */
        WRITES
    }

    public static <Q extends Record, A extends Record> Builder<Q, A> of(
            String name, Class<Q> request, Class<A> answer, Function<Q, A> handler) {
        return new Builder<>(name, request, answer, (bound, work) -> handler.apply(bound));
    }

    /** An operation that can take more than a moment. */
    public static <Q extends Record, A extends Record> Builder<Q, A> ofLong(
            String name, Class<Q> request, Class<A> answer, BiFunction<Q, Work, A> handler) {
        return new Builder<>(name, request, answer, handler).with(Trait.LONG);
    }

    /** An answer, and the way to its plain form. */
    record Answered(Item.Reply reply, Supplier<Answer> plain) {}

    Answered run(JsonNode json, Map<String, String> options, Work work) {
        Q asked = request.bind(json, options, work.door());
        return answered(asked, handler.apply(asked, work));
    }

    Answered answered(Q asked, A record) {
        return new Answered(
                new Item.Reply(answer, record),
                () -> joiner == null ? requireNonNull(plainAnswer).apply(asked, record) : joiner.print(asked, record));
    }

    /** A request that has the command line's options and an empty input. */
    Q flagsOf(Map<String, String> options) {
        JsonNode withoutInput = JsonNodeFactory.instance
                .objectNode()
                .put(requireNonNull(rawBody).field(), "");
        return request.bind(withoutInput, options, Door.COMMAND_LINE);
    }

    public boolean is(Trait trait) {
        return traits.contains(trait);
    }

    boolean claims(Body body) {
        return rawBody != null && rawBody.claims().test(body.start());
    }

    /** Collects an entry, for {@link OperationList} to finish with the game's codecs. */
    public static final class Builder<Q extends Record, A extends Record> {
        private final String name;
        private final Class<Q> request;
        private final Class<A> answer;
        private final BiFunction<Q, Work, A> handler;
        private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
        private String summary = "";
        private String example = "{}";
        private @Nullable RawBody rawBody;
        private @Nullable BiFunction<Q, A, Answer> plainAnswer;
        private List<String> fileTypes = List.of();
        private @Nullable Splitter<Q, A> splitter;
        private @Nullable Joiner<Q, A> joiner;
        private @Nullable Rewriter<Q> rewriter;
        private Summary.@Nullable Starter<A> summing;

        private Builder(String name, Class<Q> request, Class<A> answer, BiFunction<Q, Work, A> handler) {
            this.name = name;
            this.request = request;
            this.answer = answer;
            this.handler = handler;
        }

        public Builder<Q, A> says(String summary) {
            this.summary = summary;
            return this;
        }

        /** JSON, with {@code '} for {@code "}. */
        public Builder<Q, A> example(String json) {
            this.example = json.replace('\'', '"');
            return this;
        }

        /** Takes a raw body as the text of a field. */
        public Builder<Q, A> takesText(String field, String example) {
            rawBody = new RawBody(field, example, false);
            return this;
        }

        /** Takes a raw body as the bytes of a field. */
        public Builder<Q, A> takesFile(String field, String example) {
            rawBody = new RawBody(field, example, true);
            return this;
        }

        /** Takes a puzzle's own input, in the field {@code input}, and answers with that puzzle's own output. */
        public Builder<Q, A> solvesPuzzle(String example, Function<A, String> output) {
            plainAnswer = (asked, record) -> new Answer.Line(output.apply(record));
            return takesText("input", example).with(Trait.PUZZLE);
        }

        /** Also takes a body as raw that opens like JSON, if its start passes this test. Other JSON is told what is wanted. */
        public Builder<Q, A> claims(Predicate<String> starts, String wanted) {
            rawBody = requireNonNull(rawBody, "Only an operation that takes a raw body can claim one")
                    .claiming(starts, wanted);
            return this;
        }

        /** Answers a raw body or a {@code GET} with a file of one of these media types. */
        public Builder<Q, A> givesFile(List<String> mediaTypes, BiFunction<Q, A, Answer> file) {
            fileTypes = mediaTypes;
            plainAnswer = file;
            return this;
        }

        public Builder<Q, A> splits(Splitter<Q, A> files) {
            splitter = files;
            return this;
        }

        public Builder<Q, A> joins(Joiner<Q, A> files) {
            joiner = files;
            return this;
        }

        public Builder<Q, A> rewrites(Rewriter<Q> files) {
            rewriter = files;
            return this;
        }

        public Builder<Q, A> sumsUpIn(Summary.Starter<A> table) {
            summing = table;
            return this;
        }

        public Builder<Q, A> with(Trait trait) {
            traits.add(trait);
            return this;
        }

        Operation<Q, A> build(Codecs codecs) {
            return new Operation<>(
                    name,
                    summary,
                    codecs.shapeOf(request),
                    codecs.shapeOf(answer),
                    handler,
                    example,
                    rawBody,
                    plainAnswer,
                    fileTypes,
                    splitter,
                    joiner,
                    rewriter,
                    summing,
                    Set.copyOf(traits));
        }
    }
}
