package games.referee.reversi.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.GameRecord;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class RoundTripPropertyTest {
    @Property(seed = "4", tries = 200)
    void anyGamesReadBackTheSameInEachFormat(@ForAll long seed, @ForAll @IntRange(max = 3) int style) {
        List<Game> games = List.of(RandomGames.whole(seed), RandomGames.whole(seed + 1));
        String pass = List.of("pa", "PS", "pass", "--").get(style);
        String separator = List.of("", " ", ", ", "").get(style);

        assertReadBack(games, Format.TRANSCRIPT, text(games, game -> Writers.transcript(game, pass, separator)));
        assertReadBack(
                games, Format.PGN, text(games, game -> Writers.pgn(game, 1 + style % 2, style < 2 ? " " : "\r\n")));
        assertReadBack(games, Format.GGF, text(games, game -> Writers.ggf(Position.START, game)));
        assertReadBack(games, Format.WTHOR, Writers.wthor(games));
    }

    @Property(seed = "5", tries = 100)
    void ggfKeepsAnotherStart(@ForAll long seed, @ForAll @IntRange(max = 30) int movesBefore) {
        Position start = RandomGames.from(Position.START, movesBefore, seed).end();
        Game game = RandomGames.from(start, 60, seed + 1);
        assertReadBack(List.of(game), Format.GGF, Writers.ggf(start, game).getBytes(UTF_8));
    }

    private static byte[] text(List<Game> games, Function<Game, String> writer) {
        return games.stream().map(writer).collect(joining()).getBytes(UTF_8);
    }

    private static void assertReadBack(List<Game> games, Format format, byte[] file) {
        List<GameRecord> read = new ArrayList<>();
        assertThat(Format.readAll(file, entry -> read.add(entry.toRecord()))).isEqualTo(format);
        assertThat(read).hasSameSizeAs(games);
        for (int index = 0; index < games.size(); index++) {
            GameRecord written = read.get(index);
            assertThat(written.replay().steps()).isEqualTo(games.get(index).steps());
            assertThat(written.results()).isNotEmpty();
            assertThat(written.wrongResult(games.get(index).end().board().discCount()))
                    .isEmpty();
        }
    }
}
