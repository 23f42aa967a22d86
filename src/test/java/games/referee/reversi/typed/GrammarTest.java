package games.referee.reversi.typed;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.RandomGames;
import games.referee.reversi.record.WrittenGame;
import games.referee.support.Read;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The grammar of the manual, line by line. {@link Read} explains the notation. */
class GrammarTest {

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            F5, D6, C3⏎f5-d6-c3 1/2-1/2                       => [f5d6c3] [f5d6c3|1/2-1/2]
            Moves: 1. F5 D6 2. C3                             => [f5d6c3]
            - GAME⏎* GAME⏎3) GAME⏎4. GAME⏎Game 5: GAME        => [GAME] [GAME] [GAME] [GAME] [GAME]
            2026-03-01 GAME⏎1/3/2026 19:45 GAME               => [2026-03-01|GAME] [1/3/2026 19:45|GAME]
            Ann - Bo: GAME⏎Cy vs Di GAME (64-0)               => [Ann|Bo|GAME] [Cy|Di|GAME|64-0]
            64-0 GAME⏎GAME B+64⏎GAME,13,0⏎GAME 1⏎GAME -1      => [GAME|64-0] [GAME|B+64] [GAME|13-0] [GAME|1] [GAME|-1|WRONG_RESULT]
            https://example.org/a1b2c3?moves=GAME&x=1         => [GAME]
            `GAME`⏎**GAME**                                   => [GAME] [GAME]
            ●f5 ○d6 ●c3⏎+f5-f6+e6                             => [f5d6c3] [f5f6e6]
            1. Black f5⏎2. White d6⏎Black: c3⏎"WHITE"," d3"   => [f5d6c3d3]
            White f5                                          => [f5|ILLEGAL_MOVE]
            f5⏎d6⏎c3⏎d3⏎c4⏎⏎f5⏎f6                             => [f5d6c3d3c4] [f5f6]
            f5 d6⏎c4 d3⏎c3 f4 40-24⏎g5                        => [f5d6c4d3c3f4|40-24] [g5|ILLEGAL_MOVE]
            f5f6d3g5h5h4f7h6⏎pass⏎c5                          => [f5f6d3g5h5h4f7h6c5]
            f5 f6⏎e6 f4⏎d3 c4⏎x9⏎c5 b3 d7                     => [f5f6e6f4d3c4??c5b3d7|UNREADABLE]
            f5d6⏎c4⏎c4e3⏎d3⏎e6                                => [f5d6] [c4] [c4e3] [d3] [e6]
            x5d6c3⏎f5 d6 b c3⏎f5d6c31⏎F5 D6 C⏎????c3d3f5d6    => [??d6c3|UNREADABLE] [f5d6??c3|UNREADABLE] [f5d6c3??|UNREADABLE] [f5d6??|UNREADABLE] [????c3d3f5d6|UNREADABLE]
            Ann - Bo⏎1. e6 f4 2. e3 f6⏎3. g5 33-31 (on time)  => [Ann|Bo|e6f4e3f6g5|33-31 (on time)]
            """)
    void moves(String file, String reading) {
        assertRead(file, reading);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            Black: Ann  White: Bo                             => Ann|Bo|GAME
            Black: Ann White: Bo Round: 3 Result: 64-0        => 3|Ann|Bo|GAME|64-0
            **White:** Bo (1850), **Black:** Smith, J.        => Smith, J.|Bo|GAME
            Event: Open: Finals; Site: Gent; Date: 1 March    => Open: Finals|Gent|1 March|GAME
            Black disks: 13⏎White disks: 0⏎Year: 2026         => 2026|GAME|13-0
            Black: Ann⏎White: Bo⏎Winner: Ann                  => Ann|Bo|GAME|1-0
            Round 2⏎○Bo⏎●Ann                                  => 2|Ann|Bo|GAME
            ●Ann ○Bo⏎Note: 33-31 after f5 d6 c3               => Ann|Bo|GAME
            Ann 64-0 Bo                                       => Ann|Bo|GAME|64-0
            Ann - Bo 64-0                                     => Ann|Bo|GAME|64-0
            ann vs. bo_99                                     => ann|bo_99|GAME
            ~## Ann – Bo~                                     => Ann|Bo|GAME
            Ann   64 — 0   Bo                                 => Ann|Bo|GAME|64-0
            Ann (B) 64:0 (W) Bo                               => Ann|Bo|GAME|64-0
            Bo (W) 0:64 (B) Ann                               => Ann|Bo|GAME|64-0
            Bo (white) - Ann (black)                          => Ann|Bo|GAME
            Bo ○ vs Ann ●                                     => Ann|Bo|GAME
            Ann 64-0 Bo, Harbour Cup 2025                     => Ann|Bo|GAME|64-0
            Open 2026 - final: game one. Ann 64-0 Bo.         => Ann|Bo|GAME|64-0
            Table 2: Ann (NED) 64-0 Bo (JPN) - Harbour Cup    => Ann|Bo|GAME|64-0
            Round 2, 2026-03-01: Ann - Bo, Ann wins           => 2026-03-01|2|Ann|Bo|GAME|1-0
            Smith, J. 64-0 J.-P. de Wit Jr.                   => Smith, J.|J.-P. de Wit Jr.|GAME|64-0
            A\033[32mnn - Bo                                  => A<U+001B>[32mnn|Bo|GAME
            Bob - Bobo                                        => Bob|Bobo|GAME
            Player1 A - Edax4 B.                              => Player1 A|Edax4 B.|GAME
            Bot 1 - Bot 2                                     => Bot 1|Bot 2|GAME
            𠮷田 太郎 ６４－０ Won O'Neil                      => 𠮷田 太郎|Won O'Neil|GAME|64-0
            [01/03/2026, 20:15:33] Tom: Ann vs Bo             => Ann|Bo|GAME
            """)
    void labelsAndCaptionsStandAboveOrBelowOrApart(String lines, String reading) {
        assertRead(lines + "⏎GAME", "[" + reading + "]");
        assertRead("GAME⏎" + lines, "[" + reading + "]");
        assertRead(lines + "⏎⏎GAME⏎⏎" + lines + "⏎⏎GAME", "[" + reading + "] [" + reading + "]");
    }

    /** The same text gives the same result on a game that white won, on one that black won, and on none. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            37-27                           => 37-27
            Result: 1/2-1/2                 => 1/2-1/2
            B+10                            => B+10
            Bo wins                         => 0-1
            Ann +22                         => +22
            Bo +10                          => -10
            White wins by 10                => -10
            Bo beat Ann 37-27               => 27-37
            Ann lost 27-37                  => 27-37
            Winner: Bo                      => 0-1
            Draw                            => Draw
            0-1 (on time)                   => 0-1 (on time)
            33-31 (on time)                 => 33-31 (on time)
            64-0 (White resigned)           => 64-0 (resigned)
            40-24 (Ann lost on time)        => 40-24 (Black lost on time)
            Bo resigned                     => 1-0 (resigned)
            Winner: Bo (Ann resigned)       => 0-1 (resigned)
            Bo beat Ann by forfeit          => 0-1 (forfeit)
            Ann no-show, Bo wins by forfeit => 0-1 (forfeit)
            1-0 no show                     => 1-0 (forfeit)
            """)
    void aResultNeverDependsOnTheBoard(String result, String reading) {
        for (String moves :
                List.of("GAME⏎", "e6f6d3e7f8c5b6d8f7f5⏎", RandomGames.whole(3).transcript() + "⏎", "")) {
            WrittenGame game =
                    Read.of(Read.unfolded("Ann - Bo⏎" + moves + result)).games().get(0);

            assertThat(game.flaws()).isEmpty();
            assertThat(
                            game.award() == null
                                    ? game.results().get(0).text()
                                    : game.award().text())
                    .isEqualTo(reading);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            I played a game!⏎⏎Date: 2026/03/01⏎⏎Moves: GAME⏎⏎Ann (B) 64:0 (W) Bo => [2026/03/01|Ann|Bo|GAME|64-0] 1
            Ann - Bo⏎GAME⏎64-0⏎Cy - Di⏎GAME⏎0-1                  => [Ann|Bo|GAME|64-0] [Cy|Di|GAME|0-1|WRONG_RESULT]
            64-0⏎GAME⏎Ann - Bo⏎1-0⏎GAME⏎Cy - Di                  => [Ann|Bo|GAME|64-0] [Cy|Di|GAME|1-0]
            Ann - Bo⏎GAME⏎⏎GAME⏎Cy - Di                          => [Ann|Bo|GAME] [Cy|Di|GAME]
            Ann 33-31 Bo⏎Cy - Di⏎Ed - Bye⏎Flo - Gus 0-1 forfeit  => [Ann|Bo|33-31] [Ed|Bye] [Flo|Gus|0-1 (forfeit)] 2
            Ann 20:43 Bo⏎Ann 45-29 Bo⏎Ann 2-0 Bo                 => [Ann|Bo|20-43] [Ann|Bo|45-29|WRONG_RESULT] [Ann|Bo|2-0|WRONG_RESULT]
            Ann 13-0 Bo⏎Ann 31-31 Bo⏎Ann 20-15 Bo (on time)      => [Ann|Bo|13-0] [Ann|Bo|31-31] [Ann|Bo|20-15 (on time)]
            Ann - Bo, Result: 14-15⏎Ann 30-32 Bo                 => [Ann|Bo|14-15] [Ann|Bo|30-32]
            Ann 45-29 Bo (on time)⏎GAME                          => [Ann|Bo|GAME|45-29 (on time)|WRONG_RESULT]
            Ann 33-31 Bo⏎Bo wins                                 => [Ann|Bo|33-31|WRONG_RESULT]
            Event: Cup⏎⏎Round 1⏎⏎GAME⏎⏎GAME⏎⏎Round 2⏎⏎GAME       => [Cup|1|GAME] [Cup|1|GAME] [Cup|2|GAME]
            Round 1⏎Ann 1-0 Bo⏎Cy 1-0 Di⏎Round 2⏎Bo 1-0 Cy       => [1|Ann|Bo|1-0] [1|Cy|Di|1-0] [2|Bo|Cy|1-0]
            Date: 1 May⏎⏎GAME⏎⏎Date: 2 May⏎GAME⏎⏎GAME            => [1 May|GAME] [2 May|GAME] [GAME]
            GAME⏎Date: 1 May⏎GAME⏎Date: 2 May                    => [1 May|GAME] [2 May|GAME]
            Club - Cup⏎⏎Round 1⏎Ann 1-0 Bo⏎⏎Round 2⏎Bo - Ann     => [1|Ann|Bo|1-0] 1 7
            Ann 1-0 Bo⏎Cy had the bye⏎Di 1-0 Ed                  => [Ann|Bo|1-0] [UNREADABLE] [Di|Ed|1-0]
            ________________________________________________⏎Ann 33 Bo 31⏎Best 1-0 Bo => [UNREADABLE] [Best|Bo|1-0] 1
            Ann 64-0 Bo: e6f4e3f6⏎g5d6e7f5c5                     => [Ann|Bo|GAME|64-0]
            Round 1⏎Ann - Bo⏎GAME⏎⏎GAME⏎⏎Final⏎⏎GAME             => [1|Ann|Bo|GAME] [1|GAME] [GAME] 7
            Round: 7⏎⏎GAME⏎⏎Event: Blitz⏎⏎GAME                   => [7|GAME] [Blitz|GAME]
            Round 1⏎⏎Ann - Bo⏎GAME⏎⏎Round 2⏎⏎Ann lost on time    => [1|Ann|Bo|GAME] [2|UNREADABLE]
            Ann 40-24 Bo⏎⏎Bo beat Ann 37-27                      => [Ann|Bo|40-24] [UNREADABLE]
            Ann - Bo B+10⏎Ann - Bo (forfeit)                     => [Ann|Bo|B+10] [Ann|Bo|UNREADABLE]
            Ann - Bo⏎40-24 (Ann disqualified)                    => [UNREADABLE] 1
            GAME⏎⏎Round 2                                        => [GAME] 3
            A1 league at 19:30⏎Ann won the cup⏎Next round: 4⏎GAME⏎Thanks! => [GAME] 1 2 3 5
            Ann - Bo⏎(;GM[Othello]B[f5];)⏎Result: 1-0            => [Ann|Bo|f5|1-0]
            """)
    void linesAreGroupedIntoGames(String file, String reading) {
        assertRead(file, reading);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann 33 Bo 31",
                "Ann 33 - Bo 31",
                "Ann 1 - Bo 0",
                "Ann (33) - Bo (31)",
                "Ann-Bo 33-31",
                "w19/b45",
                "Ann→Bo→33-31",
                "Smith, Ann 33-31 Jones, Bo",
                "Ann - Bo 33-31 Harbour Cup",
                "Ann (W) - Bo (L)",
                "Bo (white) - Ann (black) 27-37",
                "The final score was 40-24.",
                "Corners: 1-3",
                "Bye: Ann",
                "ann lee - Bye",
                "Ann 40-24 Bo (Ann flagged)",
                "Ann 40-24 Bo, out of time",
                "Ann - Bo 33",
                "Ann - Bo +10",
                "Ann (resigned) - Bo",
                "Ann - Bip",
                "Ann : exempt",
                "Spielfrei: Ann",
                "T3 Ann 33-31 Bo",
                "Winner - Bo",
                "33-31",
                "Round: 1 Ann 33-31 Bo",
                "I won! GAME #othello",
                "Tiger (f5d6c3)",
                "Ann,Bo,GAME,64-0",
                "101,1,GAME",
                "GAME 40",
                "Black: Ann GAME",
                "Black: Ann  Rating: 1800",
                "Black: Ann (40)  White: Bo (24)",
                "[01/03/2026, 20:16] Tom: GAME",
                "https://example.org/?board=-OOOOO----OOXO-----OXOO--OOOXX--OOOOXOXOOOOXOXOO--XOXX-O-XXXXX--X&kifu=g4h4b7"
            })
    void aLineOutsideTheGrammarIsAFaultThatShowsAForm(String line) {
        Read read = Read.of(Read.unfolded("Cy 1-0 Di⏎f5f6⏎Result: 1-0⏎⏎Ed 1-0 Flo⏎f5f4⏎1-0⏎⏎" + line));

        assertThat(read.faults())
                .isNotEmpty()
                .last()
                .asString()
                .containsPattern("(?i)line 9\\b")
                .containsAnyOf("'Ann 33-31 Bo'", "blank line");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            Ann - Bo⏎GAME⏎Cy beat Di 57-7          => The result in line 3 is 'Cy beat Di 57-7'
            GAME⏎Ann +26                           => a name in it is a colour or one of the two players
            Ann - Ann⏎GAME⏎Ann wins                => The result in line 3 is 'Ann wins'
            Ann - Bo⏎GAME⏎White forfeit            => The result in line 3 is 'White forfeit'
            GAME⏎Result: great                     => The result in line 2 is 'great'
            GAME⏎40-24⏎GAME                        => the game in line 3 has other kinds of line than the one in line 1
            GAME⏎Ann - Bo⏎GAME⏎Cy - Di⏎GAME        => Put a blank line between games
            Ann - Bo⏎GAME⏎⏎Cy 40-24 Di⏎⏎GAME       => Put no blank line between a game's labels and its moves
            GAME⏎⏎Date: 1 May⏎⏎GAME⏎⏎Date: 2 May   => No game follows line 7
            f5 f6⏎c4 c3                            => The moves in line 2 may go on with those above them
            Svart: Ann 10⏎Vit: Bo 54⏎GAME          => Line 2, 'Vit: Bo 54', seems to hold a result
            Dutch Open 30-31 May⏎Ann 33-31 Bo      => The numbers from line 1 on may be days or hours
            Ann 1-0 Bo⏎⏎Club, Thursdays 6-9 pm     => The numbers from line 3 on may be days or hours
            Open - Leeds⏎28-2⏎⏎Lunch - Hall 12-13  => may be days or hours
            GAME 64-0GAME                          => each game needs a line of its own
            Ann - Bo⏎[Black "Cy"] 1. f5 *          => Line 1 has 'Ann' for black, but this game already has 'Cy'
            """)
    void whatTheRulesLeaveOpenIsAFault(String file, String cause) {
        assertThat(Read.of(Read.unfolded(file)).faults())
                .isNotEmpty()
                .allSatisfy(detail -> assertThat(detail).contains(cause));
    }

    private static void assertRead(String file, String reading) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            assertThat(Read.of(Read.unfolded(file).replace("\n", lineEnd)))
                    .as(file)
                    .hasToString(reading);
        }
    }
}
