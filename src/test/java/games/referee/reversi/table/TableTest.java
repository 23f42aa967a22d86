package games.referee.reversi.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.WrittenGame;
import games.referee.support.Read;
import games.referee.support.Written;
import games.referee.text.Encoding;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@link Read} explains the notation. */
class TableTest {

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            sep=;⏎Club games⏎⏎Black;White;Moves;Score⏎Ann;Bo;GAME;64:0⏎;;;       => [Ann|Bo|GAME|64-0] 1 2
            Moves,Note,Event,Black⏎GAME,"a,⏎b","Club⏎night",Ann⏎f5,,,Bo          => [Club night|Ann|GAME] [Bo|f5]
            black, white, winner, transcript⏎"Li, Ann", "Bo", "Li, Ann", "GAME"  => [Li, Ann|Bo|GAME|1-0]
            | Black | White | Game |⏎|---|:-:|---|⏎| *Ann* | Bo | `GAME` |         => [Ann|Bo|GAME]
            →White→Black→White score→Black score→Moves⏎→Bo→Ann→0.0→6.4E+01→GAME  => [Ann|Bo|GAME|64-0]
            blackScore,theoreticalScore,transcript⏎64,40,GAME                    => [GAME|64-0]
            Black,White,1,2,3,4⏎Ann,Bo,f5,d6,c3,d3                               => [Ann|Bo|f5d6c3d3]
            Black,Moves⏎👩\u200D🎨,"1. f5 d6 2. c3 1-0"                          => [👩\u200D🎨|f5d6c3|1-0]
            Black;White;Moves⏎Ann;Bo;GAME⏎Moves;White;Black⏎GAME;Cy;Di           => [Ann|Bo|GAME] [Di|Cy|GAME]
            Black,Score,White,Score⏎Ann,33,Bo,31⏎Cy,0.5,Di,0.5⏎Ed,0,Flo,1        => [Ann|Bo|33-31] [Cy|Di|0.5-0.5] [Ed|Flo|0-1]
            Black,White,Winner,Margin⏎Ann,Bo,Bo,10⏎Ann,Bo,-,                     => [Ann|Bo|0-1] 3
            Black,White,Margin⏎Ann,Bo,10⏎Ann,Bo,-10                              => [Ann|Bo|+10] [Ann|Bo|-10]
            Black,White,Result,Reason⏎Ann,Bo,33-31,time⏎Cy,Di,40-24,normal       => [Ann|Bo|33-31 (on time)] [Cy|Di|40-24]
            Black,White,Result,Moves⏎Ann,Bye,,⏎Bo,,bye,⏎Cy,Di,1-0,forfeit⏎Ed,Flo,, => [Ann|Bye] [Bo|Bye] [Cy|Di|1-0 (forfeit)] 5
            Black,White,Result,,Name,Pts⏎Ann,Bo,40-24,,Ann,3⏎Cy,(bye),,,Bo,2      => [Ann|Bo|40-24] [Cy|Bye]
            black,white,start,result,moves⏎,,,"*",⏎,,,"1-0",⏎"*A*",,,"*",        => [] [1-0] [*A*]
            Black,White,Result,Moves⏎Ann,Bo,40-24,60⏎Cy,Di,45-29,lost            => [Ann|Bo|40-24] [Cy|Di|45-29|WRONG_RESULT]
            Black,White,Result⏎Round 1,,⏎Ann,Bo,1-0⏎Round 2,,⏎Bo,Cy,0-1⏎Total,,345 => [1|Ann|Bo|1-0] [2|Bo|Cy|0-1] 6
            Black,White,Result⏎Ann,Bo,33-31⏎⏎Rank,Name,Points,Discs⏎30,Ann,1,33  => [Ann|Bo|33-31] 5
            Black,White,Moves,Note⏎Ann,Bo,,"not GAME"⏎Cy,Di,GAME,"f5 d6 c3"      => [UNREADABLE] [Cy|Di|GAME]
            """)
    void eachRowIsAGame(String file, String reading) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            assertThat(Read.of(Read.unfolded(file).replace("\n", lineEnd))).hasToString(reading);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blackPlayerName     | BLACK
            Black player        | BLACK
            ftdWhiteName        | WHITE
            Name (White)        | WHITE
            Player 2            | WHITE
            black_discs         | BLACK_SCORE
            Player 1 score      | BLACK_SCORE
            Score (White)       | WHITE_SCORE
            Result (B-W)        | RESULT
            game_moves          | MOVES
            tournamentName      | EVENT
            Round no.           | ROUND
            Termination         | REASON
            Black Elo           | OTHER
            Rating white        | OTHER
            Black first name    | OTHER
            moveCount           | OTHER
            Number of moves     | OTHER
            theoreticalScore    | OTHER
            Score (White-Black) | OTHER
            Start time          | OTHER
            """)
    void aHeaderIsMatchedWordByWord(String header, Role role) {
        assertThat(Role.of(header)).isEqualTo(role);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            Black,Moves⏎Li, Ann,GAME                     => a cell that holds ',' needs quotes
            Black,Black name,Moves⏎Ann,Bo,GAME           => Line 2 has 'Bo' for black, but this game already has 'Ann'
            Black,White,Moves,Transcript⏎Ann,Bo,GAME,f5d6c3 => different moves in two columns
            Black,White,Winner,Score⏎Ann,Bo,Bo,40-24     => but the record also has 40-24
            Black,White,Result⏎Ann,Bo,01-Jan             => a spreadsheet seems to have turned into a date
            Black,White,Result⏎Ann,Bo,1/2/2026           => a spreadsheet seems to have turned into a date
            Black,White,Result⏎Ann,Bo,0                  => may be a draw or a loss
            White,Black,Result⏎Ann,Bo,1-0                => may be read either way
            Black,White,Margin⏎Ann,Bo,10                 => a margin needs a winner beside it
            Black,White,Result⏎Ann,,33-31                => A row needs its moves, or both names and a result
            Black,White,Result⏎Ann,vrij,64-0             => A bye has the opponent Bye
            Black→White⏎Ann→Bo→33-31                     => each column needs a header, all in one row.
            Black,White,Result⏎Ann,BIP,                  => A bye has the opponent Bye
            Black,White,Result,Reason⏎Ann,Bo,40-24,Ann disqualified => The result in line 2 is 'Ann disqualified'
            Black,White,Result⏎Ann,-,1-0                 => A bye has the opponent Bye
            Black,Start,Moves⏎Ann,10:30,f5               => unless columns calls it a note
            Move,Black,White⏎1,f5,d6                     => A row needs its moves, or both names and a result
            """)
    void aRowInDoubtIsAFault(String file, String cause) {
        assertThat(Read.of(Read.unfolded(file)).faults())
                .singleElement()
                .asString()
                .contains(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            Crni;Bijeli;Rezultat⏎Ann;Bo;33-31            => black=Crni, white=bijeli,result=Rezultat => 'Rezultat'
            Player,Opponent,Result⏎Ann,Bo,33-31          => black=Player,white=Opponent              => 'Player', 'Opponent'
            Black,White,Z,"W, P"⏎Ann,Bo,33,31            => blackScore=Z,whiteScore=W, P             => 'Z', 'W, P'
            Player 1,Player 2,Black,White⏎Ann,Bo,33,31   => blackScore=Black,whiteScore=White        => 'Black', 'White'
            Black,White,Result,Guess⏎Ann,Bo,33-31,40-24  => note=Guess                               => 'Guess'
            Black,White,Result,Real⏎Ann,Bo,40-24,33-31   => result=Real                              => 'Real'
            """)
    void aColumnThatMattersHasToBeNamed(String file, String columns, String unknown) {
        byte[] bytes = Read.unfolded(file).getBytes(UTF_8);

        assertThatThrownBy(() -> Read.of(bytes))
                .isInstanceOfSatisfying(
                        UnreadableException.class,
                        refusal -> assertThat(refusal.detail()).contains("line 1", unknown, "Say in columns"));
        assertThat(Read.of(bytes, named(columns))).hasToString("[Ann|Bo|33-31]");
    }

    @Test
    void aNamedColumnHasToBeThere() {
        assertThatThrownBy(() -> Read.of("Black,White,Result\nAnn,Bo,1-0".getBytes(UTF_8), named("round=Runda")))
                .hasMessageContaining("the header 'runda'");
    }

    @Test
    void otherColumnsAreKeptWhole() {
        String note = "late\n" + "x".repeat(500);
        Read read = Read.of("Table,Black,White,Result,Notes\n4,Ann,Bo,1-0,\"" + note + "\"");

        assertThat(read.file().otherColumns()).containsExactly("Table", "Notes");
        assertThat(read.games().get(0).otherTags())
                .containsExactly(new WrittenGame.OtherTag("Table", "4"), new WrittenGame.OtherTag("Notes", note));
    }

    @Test
    void anyHeaderMakesATagThatReadsBack() {
        WrittenGame game =
                Read.of("Moves,Table #,a]b,a b,1st,SetUp\nf5,1,2,3,4,5").games().get(0);

        assertThat(Read.of(Written.as(Export.PGN, game, game.play().game()))
                        .games()
                        .get(0)
                        .otherTags())
                .map(tag -> tag.name() + "=" + tag.value())
                .containsExactly("Table_=1", "a_b=2", "a_b_2=3", "Column_1st=4", "SetUp_2=5");
    }

    @Test
    void aQuoteThatSwallowsRowsIsRefused() {
        assertThatThrownBy(() -> Read.of("Black,White,Result\n\"Ann,Bo,1-0\nCy,Di,0-1\n"))
                .hasMessageContaining("line 2 has a quote that is never closed");
    }

    private static Hints named(String columns) {
        return new Hints(null, Encoding.UTF_8, Columns.parse(columns).orElseThrow());
    }
}
