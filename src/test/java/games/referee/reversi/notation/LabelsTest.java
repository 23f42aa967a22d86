package games.referee.reversi.notation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Result;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What people type around the moves. Black wins {@code GAME} 64-0. A reading lists each game's facts, results and fault, and
 * the number of each skipped line.
 */
class LabelsTest {
    private static final String GAME = "e6f4e3f6g5d6e7f5c5";

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            Ann - Bo⏎GAME⏎Result: 64-0⏎Cy - Di⏎GAME⏎Result: 0-1         => [Ann Bo 64-0] [Cy Di 0-1 WRONG_RESULT]
            Result: 64-0⏎GAME⏎Ann - Bo⏎Result: 0-1⏎GAME⏎Cy - Di         => [Ann Bo 64-0] [Cy Di 0-1 WRONG_RESULT]
            Score: 64-0⏎GAME⏎Result: 1-0⏎Result: ?-0⏎GAME⏎Result: 1-0   => [1-0 64-0] [1-0 UNREADABLE]
            Ann - Bo⏎GAME⏎⏎GAME⏎Cy - Di                                 => [Ann Bo] [Cy Di]
            Ann - Bo⏎Cy - Di⏎GAME                                       => 1 [Cy Di]
            Ann - Bo⏎Result: 1-0 (forfeit)⏎⏎Cy - Di⏎GAME                => 1 2 [Cy Di]
            GAME⏎40-24⏎GAME                                             => [40-24 WRONG_RESULT] []
            GAME⏎Date: 2026-03-01⏎GAME                                  => [UNREADABLE] []
            Ann - Bo 64-0⏎Cy - Di 40-24⏎⏎GAME⏎GAME                      => 1 2 [UNREADABLE] []
            Event: Open⏎Round 1⏎Ann - Bo⏎GAME⏎Round 2⏎Cy - Di⏎GAME      => 2 [Open Ann Bo] 5 [Cy Di]
            Ann;Bo;1-0;forfeit⏎Cy;Di;GAME;64-0                          => 1 [Cy Di 64-0]
            Ann - Bo⏎GAME⏎Ann 46 - Bo 18                                => [Ann Bo 46-18 WRONG_RESULT]
            Ann - Bo⏎GAME⏎Bo 18 - 46 Ann                                => [Ann Bo 46-18 WRONG_RESULT]
            Ann - Bo⏎GAME⏎Cy +10                                        => [Ann Bo] 3
            Ann - Bo GAME Cy +10                                        => [Ann Bo] 1
            Ann - Bo⏎GAME⏎Corners: 1-3                                  => [Ann Bo] 3
            GAME⏎Bo +10                                                 => [+10 WRONG_RESULT]
            [Black "Ann"]⏎1. f5 d6⏎Result: 1-0⏎(;GM[Othello]B[f5];)     => [Ann 1-0] []
            """)
    void aLabelGoesToItsOwnGame(String file, String reading) {
        assertThat(readingOf(file)).isEqualTo(reading);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            Bo wins by 10                 => -10 WRONG_RESULT
            Ann beat Bo 64-0              => 64-0 1-0
            Bo def. Ann 40-24             => 24-40 0-1 WRONG_RESULT
            Ann wins by 14, 64-0          => 64-0 +14 WRONG_RESULT
            In the end Bo won 64-0        => 0-64 0-1 WRONG_RESULT
            Bo finally won 64-0!! 🎉      => 0-64 0-1 WRONG_RESULT
            Won by Bo                     => 0-1 WRONG_RESULT
            Winner - Bo                   => 0-1 WRONG_RESULT
            Winner: Cy                    => UNREADABLE
            Result: great                 => UNREADABLE
            Result: 40/24                 => UNREADABLE
            Result: 64:0 (wipe-out)       => 64-0
            Result - Bo wins              => 0-1 WRONG_RESULT
            Results: 40-24                => 40-24 WRONG_RESULT
            The final score was 40-24.    => 40-24 WRONG_RESULT
            Score→40→24                   => 40-24 WRONG_RESULT
            Black 40, White 24            => 40-24 WRONG_RESULT
            Bo +10                        => -10 WRONG_RESULT
            Ann +64                       => +64
            Bo by 28                      => -28 WRONG_RESULT
            White +10                     => -10 WRONG_RESULT
            Discs: 40-24                  => 40-24 WRONG_RESULT
            Uitslag: 40-24                => 40-24 WRONG_RESULT
            """)
    void aResultIsCheckedHoweverItIsWorded(String result, String reading) {
        assertThat(readingOf("Ann - Bo⏎GAME⏎" + result)).isEqualTo("[Ann Bo " + reading + "]");
        assertThat(readingOf(result + "⏎Ann - Bo⏎GAME")).isEqualTo("[Ann Bo " + reading + "]");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            Ann 64-0 Bo                                  => [Ann Bo 64-0]
            Bo (white) - Ann (black)                     => [Ann Bo]
            Bo ○ vs Ann ●                                => [Ann Bo]
            Ann (1850) - Bo (1700)                       => [Ann Bo]
            Ann vs Bo at Kings Arms                      => [Ann Bo]
            Bob - Bo                                     => [Bob Bo]
            Ann - Li, Ann                                => [Ann Li, Ann]
            Ann - Bo, Bo +10                             => [Ann Bo -10 WRONG_RESULT]
            Black: B4⏎White: Bo                          => [B4 Bo]
            Black - Ann⏎White - Bo de Vries              => [Ann Bo de Vries]
            Ann - Mr White Score: 64-0                   => [Ann Mr White 64-0]
            Black: Ann (64)⏎White: Bo (0)                => [Ann Bo 64-0]
            White: Bo, 24 discs⏎Black: Ann, 40 discs     => [Ann Bo 40-24 WRONG_RESULT]
            Black: Ann  Discs: 64⏎White: Bo  Score: 0    => [Ann Bo 64-0]
            3/1/26, 8:15 PM - Tom: Ann vs Bo             => [Ann Bo]
            [01/03/2026, 20:15:33] Tom: Ann vs Bo 64-0   => [Ann Bo 64-0]
            Bo (white) beat Ann (black) 64-0             => [0-64 0-1 WRONG_RESULT]
            Results 25-26                                => 1 []
            Club results 28-29 March                     => 1 []
            """)
    void namesAreToldFromWhatStandsBesideThem(String above, String reading) {
        assertThat(readingOf(above + "⏎GAME")).isEqualTo(reading);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            Black;White;Moves⏎Ann;Bo;GAME⏎Moves;White;Black⏎GAME;Cy;Di    => 1 [Ann Bo] 3 [Di Cy]
            Black,White,Moves⏎Ann,Bo,GAME,x                               => 1 [UNREADABLE]
            Black,Black,Moves⏎Ann,Bo,GAME                                 => 1 [Ann UNREADABLE]
            Black,White,Moves,Result,Score⏎Ann,Bo,GAME,1-0,40-24          => 1 [Ann Bo 1-0 40-24 WRONG_RESULT]
            Black,White,Moves,Winner,Margin⏎Ann,Bo,GAME,Bo,10             => 1 [Ann Bo 0-1 -10 WRONG_RESULT]
            Name (White),Score (White),Score (Black),Moves⏎Bo,0,64,GAME   => 1 [Bo 64-0]
            White→Black→White score→Black score→Moves⏎Bo→Ann→0→64→GAME    => 1 [Ann Bo 64-0]
            Black, White, Black score, White score, Moves⏎Ann, Bo, many, 0, GAME => 1 [Ann Bo 13-0 UNREADABLE]
            Black,White,Moves,Note⏎Ann,Bo,GAME,"better was f5 d6 c3 d3"   => 1 [Ann Bo]
            Black,White,Moves⏎C4,Bo,⏎Ann,Bo,GAME                          => 1 2 [Ann Bo]
            Black,White,First,Second⏎Ann,Bo,GAMEGAMEGAME,f5GAMEGAMEGAME   => 1 [UNREADABLE]
            Ann - Bo⏎Move→Black→White⏎1→f5→d6⏎2→c3→d3⏎Score→40→24         => 2 [Ann Bo 40-24]
            """)
    void everyColumnOfATableIsUsedOrFaulted(String file, String reading) {
        assertThat(readingOf(file)).isEqualTo(reading);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            c4c3⏎d3c5⏎g6f6⏎e6f3⏎b2e2⏎f4f5                                     => [ILLEGAL_MOVE]
            f5 f6⏎e6 f4⏎d3 c4⏎x9 c5⏎b3 d7⏎b5 b2                               => [UNREADABLE]
            1-10: f5 f4 c3 c4 e3 f6 b4 c5 d6 e2⏎11-20: g5 b6                  => []
            Ann - Bo⏎Tiger (e6f4e3)⏎GAME                                      => 2 [Ann Bo]
            Ann - Bo⏎GAME⏎They opened with e6 f4 e3                           => [Ann Bo] 3
            Tiger: f5d6c3d3c4⏎Cow: f5d6c5⏎Rabbit: f5f6e6f4e3                  => [] [] []
            """)
    void aWrappedGameStaysOneAndAListStaysMany(String file, String reading) {
        assertThat(readingOf(file)).isEqualTo(reading);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '~', textBlock = """
            GAME⏎Date: 2026-03-01⏎GAME            => cannot be told whether 'Date: 2026-03-01' in line 2 belongs to
            GAME⏎⏎Cy - Di⏎Result: 1-0⏎⏎GAME⏎⏎Ed - Flo⏎GAME => 'Result: 1-0' in line 4 belongs to the game in line 6 or to a pairing
            GAME⏎Result: great                    => The result in line 2 is 'great'
            Black,Moves⏎Li, Ann,GAME              => a cell that holds ',' needs quotes
            """)
    void aDoubtNamesItsCause(String file, String cause) {
        List<String> details = new ArrayList<>();
        GameFile.read(textOf(file), entry -> entry.game().flaws().forEach(flaw -> details.add(flaw.detail())));
        assertThat(details).singleElement().asString().contains(cause);
    }

    private static String textOf(String file) {
        return file.replace("GAME", GAME).replace('→', '\t').replace('⏎', '\n');
    }

    private static String readingOf(String file) {
        List<String> parts = new ArrayList<>();
        GameFile.read(
                textOf(file),
                null,
                entry -> parts.add(summaryOf(entry.game())),
                skipped -> parts.add(String.valueOf(skipped.line())));
        return String.join(" ", parts);
    }

    private static String summaryOf(WrittenGame game) {
        return Stream.of(
                        game.facts().values().stream(),
                        game.results().stream().map(Result::text),
                        Stream.ofNullable(Inspection.of(game).fault()).map(Enum::name))
                .flatMap(part -> part)
                .collect(joining(" ", "[", "]"));
    }
}
