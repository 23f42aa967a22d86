package games.referee.reversi.notation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.record.Flaw;
import games.referee.text.Text;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files as people save them. In each, {@code GAME} stands for a whole game that black wins 64-0 with 13 discs. */
class GameFileTest {
    private static final String GAME = "e6f4e3f6g5d6e7f5c5";

    /** Each game as its moves, then its result and names if it has any, and {@code !} if it has a fault. */
    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            sep=;⏎Club games⏎⏎Black;White;Moves;Score⏎Ann;Bo;GAME;64:0⏎;;;       => TABLE GAME 64-0 Ann Bo
            ```⏎Result,Moves,Notes⏎64-0,GAME,"long,⏎note"⏎Result,Moves,Notes⏎``` => TABLE GAME 64-0
            Ann→Bo→GAME→13→0⏎Cy→Di→f5d6→40→24                                    => TABLE GAME 13-0 Ann Bo / f5d6 40-24 Cy Di
            GAME,13.0,0.0⏎GAME,6.4E+01,0E+00⏎Total,77,0                          => TRANSCRIPT GAME 13-0 / GAME 64-0
            "BLACK"," f5"⏎"WHITE"," d6"                                          => TRANSCRIPT f5d6
            Black,Moves⏎👩\u200D🎨,GAME                                          => TABLE GAME 👩\u200D🎨
            1,2,GAME⏎1,3,GAME                                                    => TABLE GAME / GAME
            19:30,GAME,64-0                                                      => TABLE GAME 64-0
            black, white, winner, transcript⏎"Li, Ann", "Bo", "Li, Ann", "GAME"  => TABLE GAME 1-0 Li, Ann Bo
            | Black | White | Game |⏎|---|---|---|⏎| Ann | Bo | GAME |           => TABLE GAME Ann Bo
            blackScore,theoreticalScore,transcript⏎64,40,GAME                    => TABLE GAME 64-0
            Black,White,1,2,3,4⏎Ann,Bo,f5,d6,c3,d3                               => TABLE f5d6c3d3 Ann Bo
            Black,Moves,Result⏎Li, Ann,GAME,64-0⏎Bo,lost,1-0⏎Cy,GAME,won         => TABLE ! / ?? 1-0 Bo ! / GAME Cy !
            Black,Moves⏎"Ann,GAME⏎Bo,GAME                                        => TABLE GAME Ann / GAME Bo
            GAME,64-0,Ann,Bo                                                     => TRANSCRIPT GAME 64-0 Ann Bo
            F5, D6, C3⏎f5-d6-c3 1/2-1/2                                          => TRANSCRIPT f5d6c3 / f5d6c3 1/2-1/2
            A1 league⏎# f5d6c3d3 is the tiger⏎GAME⏎64-0⏎Thanks!                  => TRANSCRIPT GAME 64-0
            I won! GAME #othello                                                 => TRANSCRIPT GAME
            https://example.org/a1b2c3?moves=GAME&x=1                            => TRANSCRIPT GAME
            Game 1: GAME (64-0)⏎Game 2: f5d6                                     => TRANSCRIPT GAME 64-0 / f5d6
            1. GAME⏎2. GAME                                                      => TRANSCRIPT GAME / GAME
            Black: Ann⏎Moves: GAME⏎Black: Cy⏎Opening: f5d6c3d3⏎f5f6              => TRANSCRIPT GAME Ann / f5f6 Cy
            GAME⏎Black: Ann⏎Result: 1-0⏎f5f6⏎Black: Cy                           => TRANSCRIPT GAME 1-0 Ann / f5f6 Cy
            ●f5 ○d6 ●c3                                                          => TRANSCRIPT f5d6c3
            1. Black f5⏎2. White d6⏎3. Black c3                                  => TRANSCRIPT f5d6c3
            f5⏎d6⏎c3⏎d3⏎c4⏎⏎f5⏎f6                                                => TRANSCRIPT f5d6c3d3c4 / f5f6
            f5d6,,33-31⏎e6f4,e3f6,13-0⏎,f5f6                                    => TRANSCRIPT f5d6 33-31 / e6f4e3f6 13-0 / f5f6
            f5f6d3g5h5h4f7h6⏎pa c5⏎f5d6c3 xyz d3                                 => TRANSCRIPT f5f6d3g5h5h4f7h6c5 / f5d6c3??d3 !
            F5 D6 Cc3 40-24⏎F5 D6 C⏎F5 D6:C3 D3                                  => TRANSCRIPT f5d6?? 40-24 ! / f5d6?? ! / f5d6c3d3
            [Black "a"]⏎1. f5⏎d 2. c3 d3 *⏎[Black "b"]⏎1. f5 d63c3 1-0           => PGN f5??c3d3 a ! / f5d6??c3 1-0 b !
            {"position":{"moves":[{"m":"f5"}]}}⏎{osition":{"moves":[{"m":"f5"}]}} => QUEST f5 / !
            f5d6⏎c4                                                              => TRANSCRIPT f5d6 / c4
            x5d6c3d3c4⏎f5 d6 b c3⏎f5d6c31⏎i9j9k9l9⏎f5 hello⏎????c3d3             => TRANSCRIPT ??d6c3d3c4 ! / f5d6??c3 ! / f5d6c3?? ! / ???????? ! / f5?? ! / ????c3d3 !
            Games⏎[Black "a \\"b\\" \\\\"]⏎1 f5 ; c4⏎d6 $1 2 c3 {x} *⏎```        => PGN f5d6c3 a "b" \\
            1 f5 d6 2 c3⏎1 f5 f6 2 e6                                            => PGN f5d6c3 / f5f6e6
            Games⏎(;GM[Othello]TY[s8a]RE[-64.000]B[f5];)⏎```                     => GGF f5 -64.000
            (;GM[2]PB[a\\]b]RE[W+R];B[fe]C[(;B[a1\\])](;W[df](;B[c3])(;B[c4]))(;W[f6])) => SGF f5d6c3 W+R a]b
            (;FF[4]GM[1]SZ[19];B[pd])⏎(;GM[2];B[f5]⏎(;GM[2];B[e6];W[x];B[c3])    => SGF ?? ! / f5 ! / e6??c3 !
            [{"position":{"moves":[{"m":"f5"},{"s":"LOSE"}]}},{"position":{"moves":[{"m":"z"} => QUEST f5 / ?? !
            """)
    void readsTheGamesAndNothingElse(String file, String expected) {
        String text = file.replace("GAME", GAME).replace('→', '\t');
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            List<String> games = new ArrayList<>();
            GameFile read = GameFile.read(text.replace("⏎", lineEnd), entry -> games.add(summaryOf(entry)));
            assertThat(read.format() + " " + String.join(" / ", games)).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            23 | ?? | 23    | no number 23, and what stands on
            23 | .  | 23    | no number 23.
            23 | 32 | 23 32 | no number 23.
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
        String board = String.join("\n", Diagram.rows(game.end().board()));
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
                List<Entry> games = new ArrayList<>();
                String damaged = line.substring(0, at) + c + line.substring(at + 1);
                GameFile.read(GAME + "\n" + damaged + "\n" + GAME, games::add);
                assertThat(games).as(damaged).hasSize(3);
                assertThat(games.get(1).game().isReadable()
                                && games.get(1).game().play().isLegal())
                        .as(damaged)
                        .isFalse();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1252, O’Brien Šárka",
        "windows-1252, José Éléphant",
        "windows-1252, ½",
        "windows-31j, 林",
        "windows-31j, 表ソ太郎",
        "windows-31j, あんA"
    })
    void aNameIsReadInTheEncodingThatItPlainlyHas(String charset, String name) {
        List<String> names = new ArrayList<>();
        GameFile.read(
                ("[Black \"" + name + "\"] 1. f5").getBytes(Charset.forName(charset)),
                0,
                entry -> names.add(entry.nameOf(Color.BLACK)));
        assertThat(names).containsExactly(name);
    }

    private static String summaryOf(Entry entry) {
        return Stream.of(
                        entry.game().transcript(false).replace(GAME, "GAME"),
                        entry.game().recorded(),
                        entry.nameOf(Color.BLACK),
                        entry.nameOf(Color.WHITE),
                        entry.game().isReadable() ? null : "!")
                .filter(part -> part != null && !part.isEmpty())
                .collect(joining(" "));
    }
}
