package games.referee.reversi.format;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.reversi.season.Standings;
import games.referee.support.Read;
import games.referee.support.Seasons;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each shape here stands in real rating files. */
class RatingFileTest {
    private static final String HEAD = "%%Tournament: Cup\n";

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '"', textBlock = """
            7 (41)>(23) 8  B                          => [Cup|7|8|41-23]
            7 (09) < (55) 008 w                       => [Cup|7|8|9-55]
            7<8⏎7 = 8 % a match                       => [Cup|7|8|0-1] [Cup|7|8|1/2-1/2]
            7 (32)>(32) 8                             => [Cup|7|8|1-0]
            7 (09)>(55) 8                             => [Cup|7|8|1-0|UNREADABLE]
            7 > 8   9 (40)>(24) 7 B                   => [Cup|7|8|1-0] [Cup|9|7|40-24]
            ?????? > 8⏎8 > 0                          => [Cup|8|1-0] [Cup|8|1-0]
            7 > 8 9⏎Ann beat Bo                       => [Cup|7|8|1-0] [UNREADABLE] [UNREADABLE]
            %round2:⏎7 > 8⏎%Final⏎7 > 8               => [Cup|2|7|8|1-0] [Cup|7|8|1-0] 4
            %Round 1⏎%9 had a bye⏎7 > 8               => [Cup|1|7|8|1-0] 3
            %%Round: 3⏎7 > 8⏎%Round: 3-4⏎7 > 8        => [Cup|3|7|8|1-0] [Cup|7|8|1-0] 4
            %%Added results⏎%Round 1⏎7 > 8            => [Cup|Play-off|7|8|1-0]
            %%Added results⏎7 > 8⏎%%Tournament: B⏎7>8 => [Cup|Play-off|7|8|1-0] [B|7|8|1-0]
            %%Date: 27/04/2024⏎%%Sender: Ed⏎% 7 > 9⏎7>8 => [Cup|27/04/2024|7|8|1-0] 4
            %_% + 7, LI, Ann⏎%_% 8, LI, ANN, F⏎7 > 8  => [Cup|LI Ann|LI ANN (8)|1-0]
            %_% 7, LI, Ann⏎%_% 7, NG, Bo⏎7 > 8        => [UNREADABLE] [Cup|LI Ann|8|1-0]
            %_% ??????, LI, , J⏎?????? > 8            => [Cup|LI|8|1-0]
            """)
    void aLineIsReadAsWhatItIs(String lines, String read) {
        assertThat(Read.of(HEAD + Read.unfolded(lines))).hasToString(read);
    }

    @Test
    void onlyBSaysWhoHadBlack() {
        OtherTag unknown = new OtherTag("Colours", "not known");

        assertThat(Read.of(HEAD + "7 > 8 B\n7 > 8 W\n7 > 8").games())
                .extracting(game -> game.otherTags().contains(unknown))
                .containsExactly(false, true, true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            7, LI, Ann, F, 1, 40, 1800 | 7 (40)>(24) 8       | LI Ann 1 40, 8 0 24         |
            7, LI, Ann, 0,5, 32        | 7 = 8               | 8 0.5 32, LI Ann 0.5 32     |
            7, LI, Ann, F, 1.0         | 7 (40)>(24) 8       | LI Ann 1 40, 8 0 24         |
            7, LI, Ann, F, 1, 41       | 7 (40)>(24) 8       | LI Ann 1 40, 8 0 24         | 1 point and 41 discs, but the games add up to 1 point and 40 discs. The games count.
            7, LI, Ann, F, 2, 40       | 7 (40)>(24) 8       | LI Ann 1 40, 8 0 24         | The games count.
            7, LI, Ann, F, 1, 9        | 7 (09)>(55) 8       | LI Ann 1 32, 8 0 32         | the discs are 9-55. It counts as a win for black
            7, LI, Ann, F, 5+2, 40     | 7 (40)>(24) 8       | LI Ann 1 40, 8 0 24         | The totals of 'LI Ann' cannot be read
            7, LI, Ann F 1 40          | 7 (40)>(24) 8       | LI Ann F 1 40 1 40, 8 0 24  | cannot be read
            7, LI, Ann, F              | 7 > 8⏎9 > 8         | 9 1 32, LI Ann 1 32, 8 0 64 | '9' and 1 more have fewer than 2 games
            9, NG, Bo, F, 1, 40        | 7 (40)>(24) 8       | 7 1 40, NG Bo 0 0, 8 0 24   | The games count.
            """)
    void theHeadIsComparedWithTheGames(String player, String games, String rows, String doubt) {
        Standings standings = Seasons.of(HEAD + "%_% " + player + "\n" + Read.unfolded(games));

        assertThat(Seasons.rowsOf(standings)).isEqualTo(rows);
        assertThat(standings.doubts().isEmpty()).isEqualTo(doubt == null);
        assertThat(Seasons.doubtsOf(standings)).contains(doubt == null ? "" : doubt);
    }

    @Test
    void aStatedPointForARoundWithoutAGameIsABye() {
        Standings standings = Seasons.of(HEAD + """
                %_% 7, LI, Ann, F, 2, 80
                %_% 8, NG, Bo, F, 1, 64
                %_% 9, OH, Cy, F, 1, 64
                7 (40)>(24) 8 B
                9 (24)<(40) 8 B
                """);

        assertThat(Seasons.rowsOf(standings)).isEqualTo("LI Ann 2 40, NG Bo 1 64, OH Cy 1 24");
        assertThat(standings.players()).extracting(row -> row.byes()).containsExactly(1, 0, 1);
        assertThat(standings.doubts())
                .hasSize(2)
                .allMatch(doubt -> doubt.detail().contains("counts as a bye"));
    }

    @Test
    void overSeveralFilesAPlayerIsKnownByIdAndInOtherFormatsByName() {
        Standings standings = Seasons.of(
                HEAD + "%_% 7, LI, Ann\n%_% 8, NG, Bo\n7 (40)>(24) 8",
                HEAD + "%_% 7, LEE, Ann\n%_% 9, NG, Bo\n7 (40)>(24) 9",
                "Li Ann 33-31 Ng Bo");

        assertThat(Seasons.rowsOf(standings)).isEqualTo("LI Ann 3 113, NG Bo 0 55, NG Bo (9) 0 24");
        assertThat(standings.doubts()).isEmpty();
    }
}
