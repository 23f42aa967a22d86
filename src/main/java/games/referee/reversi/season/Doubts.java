package games.referee.reversi.season;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a director should look into before the standings are announced. It counts all, and words only the first. */
public final class Doubts {
    public static final int MOST_LISTED = 1_000;

    public record Doubt(Where where, String detail) {}

    /** With a dispute, the detail cannot be finished before the ranks are known. */
    private record Noted(
            Where where, String detail, @Nullable Dispute dispute) {}

    private final List<Noted> listed = new ArrayList<>();
    private int count;

    void add(Where where, Supplier<String> detail) {
        add(where, detail, null);
    }

    void add(Where where, Supplier<String> detail, @Nullable Dispute dispute) {
        if (++count <= MOST_LISTED) {
            listed.add(new Noted(where, detail.get(), dispute));
        }
    }

    int count() {
        return count;
    }

    List<Doubt> listFor(Ranking ranking) {
        return listed.stream()
                .map(noted -> new Doubt(noted.where, noted.detail + effectOf(noted.dispute, ranking)))
                .toList();
    }

    private static String effectOf(@Nullable Dispute dispute, Ranking ranking) {
        if (dispute == null) {
            return "";
        }
        return ranking.wouldChange(dispute)
                ? " The board's would change the ranks."
                : " The board's would change no rank.";
    }
}
