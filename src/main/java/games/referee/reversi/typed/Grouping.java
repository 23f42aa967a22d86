package games.referee.reversi.typed;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Joins parts into games: the lines of a block, or the blocks of a file. A part that fills a role a second time starts the
 * next game. That is only sure to be right if all games come out alike, so otherwise each that was joined gets a fault.
 */
final class Grouping {
    /** So many games that are alike are trusted, which bounds what is held in memory. */
    private static final int MOST_HELD = 200;

    private final Consumer<Group> games;
    private final String advice;
    /** The games so far, while they are joined and alike. */
    private final List<Group> held = new ArrayList<>();

    private @Nullable Group open;
    private @Nullable String shape;
    private int firstLine;
    /** Of the first game that is unlike the first of all, or 0. */
    private int oddLine;

    Grouping(String advice, Consumer<Group> games) {
        this.advice = advice;
        this.games = games;
    }

    void add(Group part) {
        if (open != null && open.hasRoomFor(part)) {
            open.join(part);
        } else {
            close();
            open = part;
        }
    }

    /** What comes after this is compared with nothing before it. */
    void end() {
        close();
        release();
        shape = null;
        oddLine = 0;
    }

    private void close() {
        Group game = open;
        open = null;
        if (game == null) {
            return;
        }
        // A game of one part is like any other such game, and one that has a fault of its own says nothing.
        String own = game.isUnreadable() ? shape : game.shape().length() > 1 ? game.shape() : "";
        if (shape == null) {
            shape = own;
            firstLine = game.line();
        } else if (oddLine == 0 && !shape.equals(own)) {
            oddLine = game.line();
        }
        held.add(game);
        if (oddLine != 0 || shape == null || shape.isEmpty() || held.size() == MOST_HELD) {
            release();
        }
    }

    private void release() {
        for (int index = 0; index < held.size(); index++) {
            Group game = held.get(index);
            if (oddLine != 0 && game.shape().length() > 1) {
                game.doubt("It cannot be told whether line " + game.line() + " to line " + game.lastLine()
                        + " are one game, since the game in line " + oddLine
                        + " has other kinds of line than the one in line " + firstLine + ". " + advice);
            }
            games.accept(game);
        }
        held.clear();
    }
}
