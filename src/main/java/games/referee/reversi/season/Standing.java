package games.referee.reversi.season;

/**
 * One player's row in the standings.
 *
 * @param rank from 1, and shared by players who are level on everything
 * @param tieBreak the Brightwell quotient, to two decimals
 */
public record Standing(
        int rank, String name, int wins, int draws, int losses, int byes, double points, int discs, double tieBreak) {

    public int games() {
        return wins + draws + losses;
    }
}
