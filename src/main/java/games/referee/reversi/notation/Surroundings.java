package games.referee.reversi.notation;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.text.Text;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;

/** The lines around a game that hold no moves: labelled facts such as {@code Black: Ann}, and perhaps its start. */
final class Surroundings {
    /** More than any printed board has. */
    private static final int MAX_LINES = 24;

    private static final int FEWEST_CELLS = 48;

    private final Map<Labels.Role, String> facts = new EnumMap<>(Labels.Role.class);
    private final Deque<String> others = new ArrayDeque<>();
    private int cells;

    /** Takes a line if it is a labelled fact. */
    boolean takeFact(String line) {
        int colon = line.substring(0, Math.min(line.length(), Labels.LONGEST))
                .replace('：', ':')
                .indexOf(':');
        Labels.Role role = colon < 0 ? null : Labels.roleOf(line.substring(0, colon));
        if (role == null || role == Labels.Role.MOVES || role == Labels.Role.START) {
            return false;
        }
        String value = Text.strip(line.substring(colon + 1));
        boolean side = role == Labels.Role.BLACK || role == Labels.Role.WHITE;
        // "Black: f5" is a move, and "Round 1: f5d6…" a game.
        if ((side && Cursor.moveIn(value) != null)
                || (role != Labels.Role.REMARK && value.length() > 8 && Prose.holdsGame(value))) {
            return false;
        }
        facts.putIfAbsent(role, value);
        return true;
    }

    boolean namesPlayers() {
        return facts.containsKey(Labels.Role.BLACK) || facts.containsKey(Labels.Role.WHITE);
    }

    /** Keeps a line that may turn out to be part of a board. */
    void keep(String line) {
        if (others.size() == MAX_LINES) {
            cells -= weightOf(others.removeFirst());
        }
        others.add(line);
        cells += weightOf(line);
    }

    /** Gives the facts so far to a game. */
    void describe(Entry entry) {
        if (facts.isEmpty()) {
            return;
        }
        facts.forEach((role, value) -> {
            Tag tag = role.tag();
            if (tag != null) {
                entry.tag(tag, value);
            } else if (role == Labels.Role.RESULT || role == Labels.Role.WINNER) {
                Results.read(value).ifPresent(entry::add);
            }
        });
        Results.read(facts.get(Labels.Role.BLACK_SCORE) + "-" + facts.get(Labels.Role.WHITE_SCORE))
                .ifPresent(entry::add);
        facts.clear();
    }

    /**
     * Makes a board among the kept lines the start of a game, unless it only shows where that game led.
     *
     * @return how many lines that took up
     */
    int startFromBoard(Entry entry, int line) {
        int used = 0;
        if (cells >= FEWEST_CELLS && !showsOnlyAPicture(entry)) {
            entry.startFrom("The board before the moves", String.join("\n", others), line);
            used = (int) others.stream().filter(kept -> weightOf(kept) > 0).count();
        }
        others.clear();
        cells = 0;
        return used;
    }

    boolean holdsABoard() {
        return cells >= FEWEST_CELLS;
    }

    private boolean showsOnlyAPicture(Entry entry) {
        Replay fromTheStart = entry.playFrom(Position.START);
        if (fromTheStart.played() == 0) {
            return false;
        }
        try {
            Board board = Diagram.read(String.join("\n", others)).board();
            int fromTheBoard = Math.max(
                    entry.playFrom(new Position(board, Color.BLACK)).played(),
                    entry.playFrom(new Position(board, Color.WHITE)).played());
            // A few moves can be legal from both, and a slip there is no reason to drop the board.
            return fromTheStart.played() > fromTheBoard
                    && (fromTheStart.played() >= 8
                            || fromTheStart.game().end().board().equals(board));
        } catch (UnreadableException noBoard) {
            return !others.stream().anyMatch(Printout::showsBothColors);
        }
    }

    private static int weightOf(String line) {
        return Fen.recognises(line) ? 64 : Printout.cellsIn(line);
    }
}
