package games.referee.reversi.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.support.Read;
import games.referee.support.Written;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;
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

    @Property(seed = "6", tries = 400)
    void everyWriterKeepsWhatItHasAPlaceFor(@ForAll long seed, @ForAll Export target) {
        SplittableRandom random = new SplittableRandom(seed);
        boolean bare = target == Export.TRANSCRIPT;
        Position start = RandomGames.from(Position.START, bare ? 0 : 10 * random.nextInt(3), seed)
                .end();
        Game game = RandomGames.from(start, random.nextBoolean() ? 60 : 1 + random.nextInt(30), seed + 1);
        List<String> names = List.of(
                "Zoë",
                "=1+1",
                "'-x",
                "O\"Brien, \"Al\"]",
                "a\\",
                "(;GM[2]",
                "あん",
                "f5d6c3d3c4",
                "a;b|c",
                "［Ａ］",
                "12",
                "Black");
        String name = names.get(random.nextInt(names.size()));
        Score score = game.end().board().discCount().withEmptySquares();
        Draft draft = new Draft(Format.PGN, 1);
        draft.note(Fact.BLACK, name);
        draft.note(Fact.WHITE, "Bo");
        draft.note(Fact.EVENT, "Club night");
        draft.note(Fact.DATE, "2026.12.25");
        draft.add(new Result.Exact(score));

        List<Entry> read =
                Read.of(Written.as(target, draft.toGame(), game, game)).entries();

        assertThat(read).hasSize(2).allSatisfy(entry -> {
            assertThat(entry.game().flaws()).isEmpty();
            assertThat(entry.game().play().orElseThrow().positions()).isEqualTo(game.positions());
            assertThat(entry.game().results()).isNotEmpty().allMatch(result -> result.describes(score));
            if (!bare) {
                assertThat(entry.nameOf(Color.BLACK))
                        .isEqualTo(
                                target == Export.GGF
                                        ? name.replace('[', '(')
                                                .replace(']', ')')
                                                .replace('\\', '/')
                                        : name);
                assertThat(entry.game().fact(Fact.EVENT)).isEqualTo("Club night");
                assertThat(entry.game().fact(Fact.DATE)).matches("2026.12.25");
            }
        });
    }

    @Property(seed = "7", tries = 100)
    void sheetsAndQuestGamesReadBack(
            @ForAll long seed, @ForAll @IntRange(max = 4) int style, @ForAll @IntRange(min = 9, max = 70) int moves) {
        Game game = RandomGames.from(Position.START, moves, seed);
        String sheet = Writers.sheet(
                game,
                List.of(" ", ",", "\t", " | ", " ").get(style),
                List.of("()", "", "", "●", "").get(style));

        for (String text : List.of(sheet, Writers.quest(game))) {
            Stream<String> read = Read.of("Round 1\n" + text + "\n" + text).games().stream()
                    .map(each -> Inspection.of(each).detail() + each.transcript(false));
            assertThat(read).as(text).containsExactly(game.transcript(), game.transcript());
        }
    }

    private static byte[] text(List<Game> games, Function<Game, String> writer) {
        return games.stream().map(writer).collect(joining()).getBytes(UTF_8);
    }

    private static void assertReadBack(List<Game> games, Format format, byte[] file) {
        Read whole = Read.of(file);
        List<WrittenGame> read = whole.games();
        assertThat(whole.file().format()).isEqualTo(format);
        assertThat(read).hasSameSizeAs(games);
        for (int index = 0; index < games.size(); index++) {
            WrittenGame written = read.get(index);
            assertThat(written.flaws()).isEmpty();
            assertThat(written.play().orElseThrow().steps())
                    .isEqualTo(games.get(index).steps());
            assertThat(written.results()).isNotEmpty();
            assertThat(written.wrongResult(games.get(index).end().board().discCount()))
                    .isEmpty();
        }
    }
}
