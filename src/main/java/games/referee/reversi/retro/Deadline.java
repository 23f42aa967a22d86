package games.referee.reversi.retro;

/**
 * When work has to stop.
 *
 * @deprecated moved to {@link games.referee.time.Deadline}
 */
@Deprecated
public record Deadline(long nanoTime) {

    public static Deadline inMillis(long millis) {
        return new Deadline(games.referee.time.Deadline.inMillis(millis).nanoTime());
    }

    public Deadline orEarlier(Deadline other) {
        return new Deadline(moved().orEarlier(other.moved()).nanoTime());
    }

    public boolean hasPassed() {
        return moved().hasPassed();
    }

    games.referee.time.Deadline moved() {
        return new games.referee.time.Deadline(nanoTime);
    }
}
