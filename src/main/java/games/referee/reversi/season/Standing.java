package games.referee.reversi.season;

/**
 * One player's row in the standings.
 *
 * @param rank from 1, and shared by players who are level on everything
 * @param tieBreak the Brightwell quotient, to two decimals
 * @param withdrew from any of the tournaments
 */
public record Standing(
        int rank,
        String name,
        int wins,
        int draws,
        int losses,
        int byes,
        double points,
        int discs,
        double tieBreak,
        boolean withdrew) {

    public int games() {
        return wins + draws + losses;
    }
}
