package games.referee.rpsls;

import java.util.Optional;

/** A match that goes to whoever first wins {@code firstTo} rounds. A draw is replayed. */
public record Match(int firstTo, Tally score) {
    public record Tally(int player1, int player2, int draws) {}

    public static Match to(int firstTo) {
        return new Match(firstTo, new Tally(0, 0, 0));
    }

    /** A match that is decided stays as it is. */
    public Match after(Outcome outcome) {
        if (winner().isPresent()) {
            return this;
        }
        return new Match(
                firstTo,
                switch (outcome) {
                    case PLAYER1 -> new Tally(score.player1 + 1, score.player2, score.draws);
                    case PLAYER2 -> new Tally(score.player1, score.player2 + 1, score.draws);
                    case DRAW -> new Tally(score.player1, score.player2, score.draws + 1);
                });
    }

    /** Nobody while the match is undecided. */
    public Optional<Outcome> winner() {
        if (score.player1 >= firstTo) {
            return Optional.of(Outcome.PLAYER1);
        }
        return score.player2 >= firstTo ? Optional.of(Outcome.PLAYER2) : Optional.empty();
    }
}
