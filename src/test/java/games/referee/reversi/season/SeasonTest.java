package games.referee.reversi.season;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.support.Read;
import games.referee.support.Seasons;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SeasonTest {
    private static final String HEADER = "round,black,white,result,moves\n";

    /** GAME is a whole game that black wins with 13 discs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            40-24                      |       | Ann 1 40, Bo 0 24     |
            33-30                      |       | Ann 1 33, Bo 0 30     |
            32-32                      |       | Ann 0.5 32, Bo 0.5 32 |
            W+10                       |       | Bo 1 37, Ann 0 27     |
            B+3                        |       | Ann 1 32, Bo 0 32     |
            0-1                        |       | Bo 1 32, Ann 0 32     |
            0-1 forfeit                |       | Bo 1 64, Ann 0 0      |
            40-24 (Black lost on time) |       | Bo 1 24, Ann 0 40     |
                                       | GAME  | Ann 1 64, Bo 0 0      |
            1-0                        | GAME  | Ann 1 64, Bo 0 0      |
            13-0                       | GAME  | Ann 1 64, Bo 0 0      |
            0-1 (on time)              | GAME  | Bo 1 64, Ann 0 0      |
            31-33 (on time)            | GAME  | Bo 1 33, Ann 0 31     |
            20-44                      | f5d6  | Bo 1 44, Ann 0 20     |
            20-44                      | f5a1  | Bo 1 44, Ann 0 20     |
            60-4                       | GAME  | Ann 1 60, Bo 0 4      | ends 64-0 (13-0 in discs). The recorded result counts. The board's would change no rank.
            4-60                       | GAME  | Bo 1 60, Ann 0 4      | The board's would change the ranks.
            0-1                        | GAME  | Bo 1 32, Ann 0 32     | The board's would change the ranks.
            lost on time               | GAME  | Ann 1 64, Bo 0 0      | neither player, so the board's 64-0 counts.
            0-1                        | f5a1  | Bo 1 32, Ann 0 32     | It counts as a win for white, with the discs at 32-32.
            43-31                      |       | Ann 1 32, Bo 0 32     | only 64 squares. It counts as a win for black
            43-31 (on time)            | GAME  | Ann 1 64, Bo 0 0      | only 64 squares. It counts as a win for black
                                       | f5d6  | Ann 0 0, Bo 0 0       | Ann - Bo, round 1: It has no result
            0-0 forfeit                |       | Ann 0 0, Bo 0 0       | It does not count.
            *                          |       | Ann 0 0, Bo 0 0       | It has no result
            40-24                      | f5 0-1| Ann 0 0, Bo 0 0       | It does not count.
            Cy wins                    | GAME  | ""                    | It does not count.
            """)
    void aGameCountsAsItIsRecorded(String result, String moves, String rows, String doubt) {
        Standings standings = Seasons.of(HEADER + "1,Ann,Bo," + (result == null ? "" : result) + ","
                + (moves == null ? "" : Read.unfolded(moves)));

        assertThat(Seasons.rowsOf(standings)).isEqualTo(rows);
        assertThat(standings.doubtCount()).isEqualTo(doubt == null ? 0 : 1);
        assertThat(Seasons.doubtsOf(standings)).contains(doubt == null ? "" : doubt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            2,ANN,bo,40-24         | Ann 2 73, Bo 0 55           |
            2,Bye,Bo,              | Ann 1 33, Bo 1 31           |
            2,Bo,Bye,40-24         | Ann 1 33, Bo 1 31           |
            ２,Bo,Ｂｙｅ,           | Ann 1 33, Bo 1 31           |
            １,Bo,Bye,             | Ann 1 33, Bo 1 31           | plays twice
            Play-off,Bo,Ann,64-0   | Ann 1 33, Bo 0 31           |
            2,Bo,Bye,1/2-1/2       | Ann 1 33, Bo 1 31           | a bye counts as one
            1,Bo,Bye,              | Ann 1 33, Bo 1 31           | 'Bo' plays twice
            1,Cy,Ann,24-40         | Ann 2 73, Bo 0 31, Cy 0 24  | Cy - Ann, round 1: 'Ann' plays twice
            2,Ann,ann,40-24        | Ann 1 33, Bo 0 31           | both colours
            2,,,64-0,GAME          | Ann 1 33, Bo 0 31           | no names
            2,Bo,,64-0,GAME        | Ann 1 33, Bo 1 95           | counts only for the other
            2,Ann,Bø,40-24         | Ann 2 73, Bo 0 31, Bø 0 24  | 'Bø' and 'Bo' count as two players
            2,カン,ガン,40-24       | カン 1 40, Ann 1 33, Bo 0 31, ガン 0 24 |
            2,Ann,Bó,40-24         | Ann 2 73, Bo 0 31, Bó 0 24  | two players
            2,Ann,B. O.,40-24      | Ann 2 73, Bo 0 31, B. O. 0 24 | two players
            2,Bo,Cy,               | Ann 1 33, Bo 0 31           | 'Bo' against 'Cy' has no result
            1,Cy,Di,               | Ann 1 33, Bo 0 31           | 'Cy' against 'Di' has no result
            Final,Ann,Bo,40-24     | Ann 2 73, Bo 0 55           | in no numbered round
            ,Ann,Bo,40-24          | Ann 2 73, Bo 0 55           | in no numbered round
            R01,Bo,Bye,            | Ann 1 33, Bo 1 31           | plays twice
            1,Cy,,                 | Ann 1 33, Bo 0 31           | A bye has the opponent Bye
            2,Bo,,                 | Ann 1 33, Bo 0 31           | A bye has the opponent Bye
            """)
    void whatFollowsAFirstGame(String row, String rows, String doubt) {
        Standings standings = Seasons.of(HEADER + "1,Ann,Bo,33-31\n" + Read.unfolded(row));

        assertThat(Seasons.rowsOf(standings)).isEqualTo(rows);
        assertThat(standings.doubtCount()).isEqualTo(doubt == null ? 0 : 1);
        assertThat(Seasons.doubtsOf(standings)).contains(doubt == null ? "" : doubt);
    }

    @Test
    void aTypedPairingWithoutAResultIsADoubtButATitleIsNone() {
        assertThat(Seasons.of("Harbour Cup - Spring\n\nAnn 33-31 Bo\n\nBo - Cy\n\nRound 2\n\nDi - Ed")
                        .doubts())
                .extracting(doubt -> doubt.where().line())
                .containsExactly(5, 9);
    }

    /** The example in the manual of PAPP, the pairing program of the French federation. */
    @Test
    void aByeCountsInTheTieBreakAsADrawAgainstOneself() {
        Standings standings = Seasons.of(HEADER + "1,A,B,33-31\n2,A,Bye,\n2,B,C,40-24");

        assertThat(standings.players().get(0)).isEqualTo(new Standing(1, "A", 1, 0, 0, 1, 2, 33, 83, false));
    }

    @Test
    void playersWhoAreLevelOnEverythingShareARank() {
        assertThat(Seasons.of("Di 40-24 Bo\nCy 40-24 Ann\nEd 41-23 Flo").players())
                .extracting(row -> row.rank() + " " + row.name())
                .containsExactly("1 Ed", "2 Cy", "2 Di", "4 Ann", "4 Bo", "6 Flo");
    }

    @Test
    void discsPartEqualQuotients() {
        // Ann has 38 + 6 x 0, and Cy a bye, which is 32 + 6 x 1.
        assertThat(Seasons.of("Cy - Bye\nAnn 38-26 Bo").players())
                .extracting(row -> row.rank() + " " + row.name() + " " + row.tieBreak())
                .containsExactly("1 Ann 38.0", "2 Cy 38.0", "3 Bo 32.0");
    }

    @Test
    void eachFileAndEachEventHasRoundsOfItsOwn() {
        Standings files = Seasons.of(HEADER + "1,Ann,Bo,40-24", HEADER + "1,Ann,Cy,40-24");
        Standings events = Seasons.of("event,round,black,white,result\nMay,1,Ann,Bo,40-24\nJune,1,Ann,Cy,40-24");

        assertThat(files.doubts()).isEmpty();
        assertThat(files.roundCount()).isEqualTo(2);
        assertThat(files.players()).extracting(Standing::tieBreak).containsExactly(80.0, 68.0, 68.0);
        assertThat(events).isEqualTo(files);
    }

    @Test
    void withoutRoundsTheBusiestPlayerShowsHowManyThereWere() {
        assertThat(Seasons.of("Ann 40-24 Bo\nAnn 40-24 Cy"))
                .isEqualTo(Seasons.of(HEADER + "1,Ann,Bo,40-24\n2,Ann,Cy,40-24"));
    }

    @Test
    void allDoubtsAreCountedAndTheFirstAreListed() {
        Standings standings = Seasons.of((Read.GAME + "\n").repeat(1_200));

        assertThat(standings.doubtCount()).isEqualTo(1_200);
        assertThat(standings.doubts()).hasSize(1_000);
    }
}
