package games.referee.reversi.season;

import games.referee.reversi.record.Format;
import games.referee.reversi.record.Tournament.Entrant;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Tells a season's players apart: by id where their files have ids, and otherwise by name. */
final class Players {
    private record Id(Format format, String id) {}

    private record Numbered(Format format, Player player) {}

    private final Predicate<String> withdrew;
    private final Doubts doubts;
    private final List<Player> all = new ArrayList<>();
    /** As a name is written, and as its key. */
    private final Map<String, Player> byName = new HashMap<>();

    private final Map<String, Player> byLook = new HashMap<>();
    private final Map<Id, Player> byId = new HashMap<>();
    private final Set<Numbered> numbered = new HashSet<>();

    Players(Predicate<String> withdrew, Doubts doubts) {
        this.withdrew = withdrew;
        this.doubts = doubts;
    }

    Player named(String name, Where where) {
        Player player = byName.get(name);
        if (player == null) {
            player = byName.get(Text.keyOf(name));
            player = player == null ? addNamed(name, where) : player;
            byName.put(name, player);
        }
        return player;
    }

    /** An id that is new is still a player whom another kind of file has under the same name. */
    Player of(Entrant entrant, Format format, Where where) {
        if (entrant.id() == null) {
            return named(entrant.name(), where);
        }
        return byId.computeIfAbsent(new Id(format, entrant.id()), id -> {
            Player alike = byName.getOrDefault(Text.keyOf(entrant.name()), byLook.get(Text.lookOf(entrant.name())));
            Player player;
            if (alike == null || !numbered.contains(new Numbered(format, alike))) {
                player = named(entrant.name(), where);
            } else {
                player = add(knows(entrant.name()) ? entrant.name() + " (" + id.id + ")" : entrant.name());
            }
            numbered.add(new Numbered(format, player));
            return player;
        });
    }

    boolean knows(String name) {
        return byName.containsKey(Text.keyOf(name));
    }

    List<Player> all() {
        return all;
    }

    private Player addNamed(String name, Where where) {
        Player player = add(name);
        Player alike = byLook.putIfAbsent(Text.lookOf(name), player);
        if (alike != null) {
            doubts.add(
                    where,
                    () -> Text.quote(name) + " and " + Text.quote(alike.name)
                            + " count as two players. If they are one, write the name in one way.");
        }
        return player;
    }

    private Player add(String name) {
        Player player = new Player(all.size(), name, withdrew.test(name));
        all.add(player);
        byName.put(Text.keyOf(name), player);
        return player;
    }
}
