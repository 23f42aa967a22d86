package games.referee.text;

import java.util.List;

/** A text that takes the place of the characters from one index up to another. */
public record Splice(int from, int to, String text) {

    public static Splice insert(int at, String text) {
        return new Splice(at, at, text);
    }

    /** The splices are in order, and do not overlap. */
    public static String applyAll(List<Splice> splices, String whole) {
        StringBuilder spliced = new StringBuilder();
        int at = 0;
        for (Splice splice : splices) {
            spliced.append(whole, at, splice.from).append(splice.text);
            at = splice.to;
        }
        return spliced.append(whole, at, whole.length()).toString();
    }
}
