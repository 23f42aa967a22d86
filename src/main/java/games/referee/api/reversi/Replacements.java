package games.referee.api.reversi;

import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.reversi.record.WrittenGame;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The corrections in a request's field {@code replace}. */
final class Replacements {
    static final String DOC =
            "Games to take with other moves or another result, each with its index and moves, result or both";

    private final List<Replacement> all;

    /** By a game's index, its place among them. */
    private final Map<Integer, Integer> places = new HashMap<>();

    Replacements(@Nullable List<Replacement> given) {
        this.all = requireNonNullElse(given, List.of());
        for (int place = 0; place < all.size(); place++) {
            if (places.put(all.get(place).index(), place) != null) {
                throw wrongIndex(place, "which is already replaced; give each game once");
            }
        }
    }

    WrittenGame applyTo(WrittenGame game, int index) {
        Integer place = places.get(index);
        return place == null ? game : all.get(place).applyTo(game, pathOf(place));
    }

    /** The field that corrects a game, if one does. */
    @Nullable
    String fieldFor(int index) {
        Integer place = places.get(index);
        return place == null ? null : pathOf(place);
    }

    void checkThatAllAreWithin(int gameCount) {
        for (int place = 0; place < all.size(); place++) {
            if (all.get(place).index() > gameCount) {
                throw wrongIndex(place, "but the last game is number " + gameCount);
            }
        }
    }

    private Refusal wrongIndex(int place, String cause) {
        String path = pathOf(place) + ".index";
        return ProblemCode.INVALID_FIELD.refusal(
                path, name -> name.of(path) + " is " + all.get(place).index() + ", " + cause + ".");
    }

    private static String pathOf(int place) {
        return "replace[" + place + "]";
    }
}
