package games.referee.reversi.writing;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Square;
import games.referee.reversi.engine.Level;
import games.referee.reversi.engine.Review;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.record.WrittenGame;
import games.referee.support.Read;
import games.referee.time.Deadline;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnnotatedTest {
    private static final WrittenGame NAMED = GameFile.readOne("[Black \"Ann\"] [White \"Bo\"] 1. f5 d6 2. c3 0-1")
            .game();

    @Property(seed = "22", tries = 90)
    void anAnnotatedGameReadsBackAsTheSameGame(
            @ForAll long seed, @ForAll Annotated format, @ForAll boolean fromElsewhere) {
        Position start =
                fromElsewhere ? RandomGames.from(Position.START, 31, seed).end() : Position.START;
        Game game = RandomGames.from(start, 60, seed);
        String text = format.write(
                NAMED.withResultOf(GameFile.readOne("").game()),
                game,
                Review.of(game, 0, Level.of(5), Deadline.inMillis(600_000)));

        Read read = Read.of(text + text);

        assertThat(read.skipped()).isEmpty();
        assertThat(read.entries()).hasSize(2).allSatisfy(entry -> {
            assertThat(entry.game().flaws()).isEmpty();
            assertThat(entry.nameOf(Color.WHITE)).isEqualTo("Bo");
            assertThat(entry.game().play().orElseThrow().steps()).isEqualTo(game.steps());
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PGN | 1. f5 {[%eval -1]} d6? {[%eval 6] This gave away about 7 discs. Better was f6.} 2. c3?? {[%eval -2] This gave away 8 discs, and decided the game. Better was c5.} 0-1
            GGF | B[f5/-1.00]W[d6/-6.00]CO[This gave away about 7 discs. Better was f6.]B[c3/-2.00]CO[This gave away 8 discs, and decided the game. Better was c5.];)
            SGF | ;B[f5]V[-1] (;W[d6]V[6]BM[1]C[This gave away about 7 discs. Better was f6.] (;B[c3]V[-2]BM[2]C[This gave away 8 discs, and decided the game. Better was c5.])(;B[c5]))(;W[f6]))
            """)
    void eachFormatHasTheMarginsTheMistakesAndTheBetterMoves(Annotated format, String moves) {
        Review review = new Review(
                List.of(
                        step(1, Color.BLACK, "f5", "d3", -1, 1, false),
                        step(2, Color.WHITE, "d6", "f6", 6, 7, false),
                        step(3, Color.BLACK, "c3", "c5", -2, 8, true)),
                3,
                false);

        assertThat(format.write(NAMED, NAMED.play().orElseThrow(), review)
                        .strip()
                        .replace('\n', ' '))
                .endsWith(moves);
    }

    @Test
    void aWrongResultIsNotCorrectedInPassing() {
        WrittenGame wrong = GameFile.readOne("e6f4e3f6g5d6e7f5c5 24-40").game();
        Game game = wrong.play().orElseThrow();
        Review review = Review.of(game, 0, Level.of(1), Deadline.inMillis(600_000));

        assertThat(Annotated.GGF.write(wrong, game, review)).contains("RE[-16.000]");
    }

    private static Review.Step step(
            int number, Color color, String move, String best, int margin, int loss, boolean exact) {
        return new Review.Step(
                number,
                61 - number,
                color,
                Square.named(move).orElseThrow(),
                Square.named(best).orElseThrow(),
                margin,
                loss,
                exact);
    }
}
