package games.referee.reversi.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.record.Flaw;
import games.referee.support.Read;
import games.referee.text.Text;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What programs write, and score sheets. {@link Read} explains the notation. */
class GameFileTest {

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            [Black "a"]⏎1. f5⏎d 2. c3 d3 *⏎[Black "b"]⏎1. f5 d63c3 1-0           => PGN [a|f5??c3d3|UNREADABLE] [b|f5d6??c3|1-0|UNREADABLE]
            Games⏎[Black "a \\"b\\" \\\\"]⏎1 f5 ; c4⏎d6 $1 2 c3 {x} *⏎```        => PGN [a "b" \\|f5d6c3] 1 5
            1 f5 d6 2 c3⏎1 f5 f6 2 e6                                            => PGN [f5d6c3] [f5f6e6]
            [Result "Bo wins"] [Black "Ann"] [White "Bo"] 0-1                    => PGN [Ann|Bo|0-1]
            [Result "33-31"] [Termination "time forfeit"] GAME 33-31             => PGN [GAME|33-31 (on time)]
            [Result "40-24"] [Termination "White won on time"] GAME              => PGN [GAME|40-24 (Black lost on time)]
            [Result "*"] [Termination "time forfeit"] GAME *                     => PGN [GAME]
            Games⏎(;GM[Othello]TY[s8a]RE[-64.000]B[f5];)⏎```                     => GGF [f5] 1 3
            (;GM[2]PB[a\\]b]RE[W+R];B[fe]C[(;B[a1\\])](;W[df](;B[c3])(;B[c4]))(;W[f6])) => SGF [a]b|f5d6c3|0-1 (resigned)]
            (;FF[4]GM[1]SZ[19];B[pd])⏎(;GM[2];B[f5]⏎(;GM[2];B[e6];W[x];B[c3])    => SGF [??|UNREADABLE] [f5|UNREADABLE] [e6??c3|UNREADABLE]
            {"position":{"moves":[{"m":"f5"}]}}⏎{osition":{"moves":[{"m":"f5"}]}} => QUEST [f5] [UNREADABLE]
            [{"position":{"moves":[{"m":"f5"},{"s":"SCORE:2"}]}},{"position":{"moves":[{"m":"z"} => QUEST [f5] [??|UNREADABLE]
            {"position":{"moves":[{"m":"f5"},{"s":"LOSE:TIMEUP"}]}}              => QUEST [f5|1-0 (on time)]
            {"position":{"moves":[{"m":"d3"},{"s":"LOSE:RESIGN"}],"startPos":"f5d6c3"}} => QUEST [f5d6c3d3|0-1 (resigned)]
            """)
    void readsTheGamesAndNothingElse(String file, String expected) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            Read read = Read.of(Read.unfolded(file).replace("\n", lineEnd));

            assertThat(read.file().format().name() + " " + read).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            23 | ?? | 23    | no number 23, and what stands on
            23 | .  | 23    | no number 23.
            23 | 32 | 23 32 | no number 23, but has 32 more than once, on d7 and h5.
            60 | 6? | 60    | no number 60
            32 | 23 | 23 32 | number 23 more than once
            """)
    void aDamagedSheetKeepsTheMovesAroundTheDamage(String number, String written, String unknown, String cause) {
        Game game = RandomGames.whole(1);
        Entry entry = GameFile.readOne(Writers.sheet(game, " ", "()").replace(number, written));

        StringBuilder expected = new StringBuilder(game.transcript());
        Text.words(unknown, 2).stream()
                .map(Integer::parseInt)
                .forEach(move -> expected.replace(2 * move - 2, 2 * move, "??"));
        assertThat(entry.game().transcript(false)).isEqualTo(expected.toString());
        assertThat(entry.game().flaws()).allMatch(fault -> fault.kind() == Flaw.Kind.MOVE);
        assertThat(entry.game().flaws().get(0).detail()).contains(cause);
    }

    @Test
    void aBoardOfTheEndIsAPictureAndNoStart() {
        Game game = RandomGames.whole(1);
        String board = String.join("\n", Diagrams.rows(game.end().board()));
        assertThat(GameFile.readOne(board + "\n" + game.transcript())
                        .game()
                        .play()
                        .orElseThrow()
                        .end())
                .isEqualTo(game.end());
    }

    /** One changed character anywhere never turns a game into a skipped line. */
    @Test
    void aDamagedGameIsNeverSkipped() {
        String line = RandomGames.whole(2).transcript();
        for (int at = 0; at < line.length(); at++) {
            for (char c : "x9 ?.:,/(".toCharArray()) {
                String damaged = line.substring(0, at) + c + line.substring(at + 1);
                List<Entry> games =
                        Read.of(Read.GAME + "\n" + damaged + "\n" + Read.GAME).entries();
                assertThat(games).as(damaged).hasSize(3);
                assertThat(games.get(1).game().isReadable()
                                && games.get(1).game().play().isLegal())
                        .as(damaged)
                        .isFalse();
            }
        }
    }

    @Test
    void aFileThatIsNearlyAllNoiseIsRefusedEarly() {
        assertThatThrownBy(() -> Read.of("f5\n" + "a,\"b\n".repeat(20_000))).isInstanceOf(TooLargeException.class);
        assertThat(Read.of((RandomGames.whole(1).transcript() + "x9\n").repeat(12_000))
                        .file()
                        .gameCount())
                .isEqualTo(12_000);
    }

    @Test
    void aZipCannotHoldEndlessTinyGames() {
        String most = "black,white,result\n" + "A,B,1-0\n".repeat(32_768);

        assertThat(Read.of(Writers.zip(Map.of("a.csv", most.getBytes(UTF_8)))).entries())
                .hasSize(32_768);
        assertThatThrownBy(() -> Read.of(Writers.zip(Map.of("a.csv", (most + "A,B,1-0").getBytes(UTF_8)))))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("over 32768 games");
    }
}
