package games.referee.api.core;

import games.referee.api.core.json.JsonWriter;
import games.referee.api.core.json.Shape;
import games.referee.api.core.problem.Refusal;
import games.referee.text.Text;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One request out of a file of many.
 *
 * @param players the names that its record has
 * @param subject what its operation has read of it, for a {@link Summary}
 * @param work answers it with a budget of its own, or throws a {@link Refusal}; null if it is passed over
 */
public record Item(
        Place place,
        List<String> players,
        @Nullable Record subject,
        @Nullable Function<Listener, Reply> work) {

    /** A request that is not read until it is worked on. */
    Item(Place place, Function<Listener, Reply> work) {
        this(place, List.of(), null, work);
    }

    /**
     * Where it stands in its file.
     *
     * @param member the file within an archive, if it is one
     * @param number from 1
     */
    public record Place(
            @Nullable String member, int number, @Nullable Integer line) {

        /** Hands over each line that holds an item, without the blanks around it. An empty line never does. */
        public static void forEachLine(String text, Predicate<String> holdsAnItem, BiConsumer<Place, String> items) {
            int number = 0;
            Iterator<String> lines = text.lines().map(Text::strip).iterator();
            for (int line = 1; lines.hasNext(); line++) {
                String item = lines.next();
                if (!item.isEmpty() && holdsAnItem.test(item)) {
                    items.accept(new Place(null, ++number, line), item);
                }
            }
        }
    }

    /** An answer that is not yet written out. */
    public record Reply(Shape shape, Object answer) {
        public String json() {
            return JsonWriter.write(shape, answer);
        }
    }
}
