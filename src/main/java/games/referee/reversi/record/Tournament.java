package games.referee.reversi.record;

import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.Color;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a tournament program's file says besides its games. Its reader fills it in, so it is whole once the file is read. */
public final class Tournament {
    private static final int LARGEST_COEFFICIENT = 1_000;
    private static final int LONGEST_NAME = 60;

    /**
     * A player as the file knows them.
     *
     * @param id null if the file says that it is not known
     * @param line where the file lists them, if it does
     * @param stated null if the file has no totals for them
     */
    public record Entrant(
            @Nullable String id,
            String name,
            @Nullable Integer line,
            boolean withdrew,
            @Nullable Stated stated) {}

    /** A player's totals as the file states them. The points are null if they cannot be read. */
    public record Stated(@Nullable Double points, @Nullable Integer discs) {}

    /** One of its games. A player is null if they are not known, or stand for a bye. */
    public record Fixture(
            Tournament tournament,
            @Nullable Entrant black,
            @Nullable Entrant white) {

        public @Nullable Entrant entrant(Color color) {
            return color == Color.BLACK ? black : white;
        }
    }

    private final Format format;
    private final @Nullable Double brightwell;
    private final boolean listsByes;
    private final List<Entrant> entrants = new ArrayList<>();
    private final Map<String, Entrant> byId = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private int gameCount;

    /** Ids mean the same in all the files of one format. */
    public Tournament(Format format, @Nullable Double brightwell, boolean listsByes) {
        this.format = format;
        this.brightwell = brightwell;
        this.listsByes = listsByes;
    }

    public static boolean isACoefficient(double number) {
        return number >= 0 && number <= LARGEST_COEFFICIENT;
    }

    /** Returns false if the id is taken. A namesake gets the id after the name, and so stays apart in any format. */
    public boolean enrol(Entrant listed) {
        if (listed.id() != null && byId.containsKey(listed.id())) {
            return false;
        }
        String name = Text.excerpt(listed.name(), LONGEST_NAME);
        String suffix = names.add(Text.keyOf(name)) ? "" : " (" + requireNonNullElse(listed.id(), "?") + ")";
        Entrant entrant = new Entrant(listed.id(), name + suffix, listed.line(), listed.withdrew(), listed.stated());
        if (listed.id() != null) {
            byId.put(listed.id(), entrant);
        }
        return entrants.add(entrant);
    }

    /** A player who is not listed is called by the id. */
    public Entrant withId(String id) {
        Entrant listed = byId.get(id);
        return listed == null ? new Entrant(id, id, null, false, null) : listed;
    }

    public Fixture pair(@Nullable Entrant black, @Nullable Entrant white) {
        gameCount++;
        return new Fixture(this, black, white);
    }

    public Format format() {
        return format;
    }

    /** The coefficient of its tie-break, if it states one. */
    public @Nullable Double brightwell() {
        return brightwell;
    }

    public boolean listsByes() {
        return listsByes;
    }

    public List<Entrant> entrants() {
        return Collections.unmodifiableList(entrants);
    }

    public int gameCount() {
        return gameCount;
    }
}
