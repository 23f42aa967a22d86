package games.referee.reversi.repair;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.referee.reversi.Square;
import games.referee.reversi.Symmetry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One difference between what is written and what was played. No written move takes part in two.
 *
 * @param moveNumber among the written moves, from 1; an insert goes before it, and a swap has its earlier move here
 * @param written null for an insert, and for a move that cannot be read
 * @param played null for a delete
 * @param otherNumber the later move of a swap, or the move that a deleted one repeats; otherwise 0
 */
public record Edit(
        Kind kind,
        int moveNumber,
        @Nullable Square written,
        @Nullable Square played,
        int otherNumber) {

    public enum Kind {
        REPLACE,
        INSERT,
        DELETE,
        SWAP
    }

    /** A sentence to check against the paper. */
    public String sentence() {
        String move = "Move " + moveNumber;
        return switch (kind) {
            case REPLACE ->
                move + (written == null ? " cannot be read, and" : " is written as " + written + ", but") + " was "
                        + played + ".";
            case INSERT ->
                played + " was played "
                        + (moveNumber == 1 ? "before written move 1" : "after written move " + (moveNumber - 1))
                        + ", and left out.";
            case DELETE ->
                move
                        + (written == null ? ", which cannot be read," : ", " + written + ",")
                        + (otherNumber > 0 ? " repeats move " + otherNumber + "." : " was not played.");
            case SWAP ->
                "Moves " + moveNumber + " and " + otherNumber + ", " + requireNonNullElse(written, "??") + " and "
                        + requireNonNullElse(played, "??") + ", have changed places.";
        };
    }

    /** How likely this slip is at a given place, against leaving a move out. The figures are assumed, not measured. */
    double chance() {
        return switch (kind) {
            case INSERT -> 1;
            case SWAP -> 0.5;
            case DELETE -> otherNumber > 0 ? 1 : 0.005;
            case REPLACE -> written == null ? 1 : chanceOfMiswriting(written, requireNonNull(played));
        };
    }

    /** One wrong letter or digit is common, the more so next door, for a look-alike, or counted from the far side. */
    private static double chanceOfMiswriting(Square written, Square played) {
        int across = Math.abs(written.column() - played.column());
        int down = Math.abs(written.row() - played.row());
        if (across > 0 && down > 0) {
            return (across == 1 && down == 1) || Symmetry.DIAGONAL.of(played).equals(written) ? 0.004 : 0.001;
        }
        String letters = written.toString().substring(0, 1) + played.toString().charAt(0);
        boolean mirrored = across > 0 ? written.column() + played.column() == 7 : written.row() + played.row() == 7;
        return across + down == 1 || mirrored || List.of("bd", "db", "ce", "ec").contains(letters) ? 0.11 : 0.055;
    }
}
