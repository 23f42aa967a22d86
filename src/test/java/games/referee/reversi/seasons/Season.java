package games.referee.reversi.seasons;

import java.util.List;

/**
 * A club's few games as somebody typed them, and what a reader should make of them. A season is ordinary if a careful
 * person could tell without doubt where each game starts and whose each label is.
 */
public record Season(long seed, String text, List<Reading.Item> truth, boolean ordinary) {
    /** The same seed always gives the same season. */
    public static Season of(long seed) {
        return new Secretary(seed).season();
    }

    @Override
    public String toString() {
        return "Season.of(%dL), %s:\n%s\nTruth:\n%s"
                .formatted(
                        seed, ordinary ? "ordinary" : "doubtful", text.replaceAll("\r\n?", "\n"), Reading.list(truth));
    }
}
