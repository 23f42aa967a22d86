package games.referee.api.core;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import games.referee.api.core.json.Json;
import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.Refusal;
import games.referee.text.Encoding;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Takes the requests out of the command line's files: JSON Lines, an array, or whatever an operation splits. */
public final class Items {
    /** So many lines show whether a text is JSON Lines. */
    private static final int TELLING_LINES = 100;

    private static final Item.Place WHOLE = new Item.Place(null, 1, 1);

    private final Limits limits;
    private final Route route;
    private final Map<String, String> options;

    public Items(Limits limits, Route route, Map<String, String> options) {
        this.limits = limits;
        this.route = route;
        this.options = options;
    }

    /** Whether a body that is no array holds more than one request can. */
    public boolean areMany(Body body) {
        Operation<?, ?> operation = route.operation();
        return isJsonLines(body) || (operation != null && isSplit(body) && holdsMany(operation, body));
    }

    /** Whether a body is a file for the operation to take apart, and holds no requests. */
    public boolean holdsGames(Body body) {
        return isSplit(body) && !isJsonLines(body);
    }

    /** Refuses a wrong option once, which would otherwise spoil every item. */
    public void checkOptions() {
        route.operations().forEach(operation -> operation.request().check(options, Door.COMMAND_LINE));
    }

    /** Hands over each request of a body, however many it has. Throws a {@link Refusal} if it cannot be taken apart. */
    public void read(Body body, Consumer<Item> items, Consumer<Listener.Remark> skipped) {
        limits.checkBody(body.size());
        Operation<?, ?> operation = route.operation();
        if (isJsonLines(body)) {
            route.checkThatSomeAreRequests(firstLinesOf(body.text()).stream()
                    .filter(Items::isARequest)
                    .map(Json::parse)
                    .toList());
            readLines(body.text(), items);
        } else if (route.kindOf(body) == Body.Kind.BATCH) {
            readArray(body, this::asAnObject, items);
        } else if (operation != null && isSplit(body)) {
            split(operation, body, items, skipped);
        } else {
            items.accept(new Item(WHOLE, listener -> runFor(listener).replyTo(body)));
        }
    }

    /** The items of a batch, to be answered just as a batch does. */
    public List<Item> ofBatch(Body body) {
        List<Item> items = new ArrayList<>();
        readArray(body, json -> json, items::add);
        return items;
    }

    private void readArray(Body body, UnaryOperator<JsonNode> asRequest, Consumer<Item> items) {
        JsonNode array = body.json();
        route.checkThatSomeAreRequests(array.valueStream().toList());
        Limits.checkBatch(array.size());
        for (int index = 0; index < array.size(); index++) {
            JsonNode request = asRequest.apply(array.get(index));
            items.accept(new Item(
                    new Item.Place(null, index + 1, null),
                    listener -> runFor(listener).replyTo(request)));
        }
    }

    private void readLines(String text, Consumer<Item> items) {
        Item.Place.forEachLine(
                text,
                any -> true,
                (place, request) -> items.accept(new Item(
                        place,
                        listener -> runFor(listener)
                                .replyTo(asAnObject(Json.parse(request, requireNonNull(place.line())))))));
    }

    /** An answer that says where it is from has to be an object, and so cannot be the puzzle's own output. */
    private JsonNode asAnObject(JsonNode request) {
        Operation<?, ?> operation = route.operationFor(null);
        return request.isTextual() && operation.is(Operation.Trait.PUZZLE)
                ? JsonNodeFactory.instance
                        .objectNode()
                        .set(requireNonNull(operation.rawBody()).field(), request)
                : request;
    }

    /** A request that is spread over lines has few that are whole objects, even when it is broken. */
    private boolean isJsonLines(Body body) {
        if (!body.start().contains("{")
                || body.kind() == Body.Kind.BATCH
                || route.operations().stream().anyMatch(each -> each.claims(body))) {
            return false;
        }
        String text = Encoding.glimpse(body.bytes(), body.size());
        List<String> lines = firstLinesOf(text);
        return lines.size() > 1
                && 2 * lines.stream().filter(Items::isARequest).count() >= lines.size()
                && !Json.isWellFormed(Text.strip(text));
    }

    private static List<String> firstLinesOf(String text) {
        return text.lines()
                .map(Text::strip)
                .filter(line -> !line.isEmpty())
                .limit(TELLING_LINES)
                .toList();
    }

    private static boolean isARequest(String line) {
        return line.startsWith("{") && Json.isWellFormed(line);
    }

    private boolean isSplit(Body body) {
        return route.splits() && route.kindOf(body) == Body.Kind.RAW;
    }

    private <Q extends Record, A extends Record> boolean holdsMany(Operation<Q, A> operation, Body body) {
        return requireNonNull(operation.splitter()).holdsMany(operation.flagsOf(options), body.bytes());
    }

    private <Q extends Record, A extends Record> void split(
            Operation<Q, A> operation, Body body, Consumer<Item> items, Consumer<Listener.Remark> skipped) {
        requireNonNull(operation.splitter())
                .split(operation.flagsOf(options), body.bytes(), limits, new Splitter.Sink<>() {
                    @Override
                    public void item(
                            Item.Place place,
                            List<String> players,
                            @Nullable Record subject,
                            Function<Work, A> answer) {
                        items.accept(new Item(
                                place,
                                players,
                                subject,
                                listener -> new Item.Reply(
                                        operation.answer(),
                                        answer.apply(Work.start(Door.COMMAND_LINE, limits, listener)))));
                    }

                    @Override
                    public void body(Item.Place place, List<String> players, @Nullable Record subject, byte[] raw) {
                        items.accept(new Item(
                                place,
                                players,
                                subject,
                                listener -> runFor(listener).replyTo(new Body(raw))));
                    }

                    @Override
                    public void passOver(Item.Place place, List<String> players, @Nullable Record subject) {
                        items.accept(new Item(place, players, subject, null));
                    }

                    @Override
                    public void skip(Listener.Remark remark) {
                        skipped.accept(remark);
                    }
                });
    }

    private Run runFor(Listener listener) {
        return new Run(route, options, Work.start(Door.COMMAND_LINE, limits, listener));
    }
}
