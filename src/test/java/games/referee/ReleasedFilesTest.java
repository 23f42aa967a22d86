package games.referee;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Game;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Fact;
import games.referee.support.Read;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One season as a release's {@code convert} wrote it, with passes as words. These files are never written anew. */
class ReleasedFilesTest {
    private static final String WITH_TWO_PASSES =
            "d3c3b3e3f3c5f6g2b5c6f4a5h1f5d6e7d7e6d8c4c7b7a8b6a4f8g4b4e8a3a7g5g8c2h4g3a2h3c1d1d2e1f1f7a6h6e2b8g7c8h5g6h2h7h8g1b2f2a1b1";

    @ParameterizedTest
    @ValueSource(strings = {"txt", "pgn", "ggf", "sgf", "csv"})
    void theGamesAndTheResultAreRead(String extension) throws IOException {
        List<Entry> entries = read(extension);
        List<Game> games =
                entries.stream().map(entry -> entry.game().play().orElseThrow()).toList();

        assertThat(games.subList(0, 2))
                .extracting(game -> game.transcript() + " " + game.passCount())
                .containsExactly(WITH_TWO_PASSES + " 2", "f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8c6 1");
        assertThat(entries.get(0).game().results())
                .isNotEmpty()
                .allMatch(result -> result.describes(games.get(0).end().board().discCount()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pgn | Bo Cy Club night 2026.03.21 Gent 3
            ggf | Bo Cy Club night 2026.03.21 null null
            sgf | Bo Cy Club night 2026-03-21 Gent 3
            csv | Bo Cy Club night 2026-03-21 Gent 3
            """)
    void theFactsAndAnotherStartAreRead(String extension, String facts) throws IOException {
        List<Entry> entries = read(extension);
        Entry last = entries.get(2);
        Game game = last.game().play().orElseThrow();

        assertThat(entries).extracting(entry -> entry.game().fact(Fact.BLACK)).containsExactly("Zoë", "Cy", "Bo");
        assertThat(String.join(
                        " ",
                        Stream.of(Fact.BLACK, Fact.WHITE, Fact.EVENT, Fact.DATE, Fact.SITE, Fact.ROUND)
                                .map(last.game()::fact)
                                .toList()))
                .isEqualTo(facts);
        assertThat(String.join("/", Diagrams.rows(game.start().board())))
                .isEqualTo("......../......../...b..../...bb..w/...bbbww/.....b.w/.....b../........");
        assertThat(game.movesWithPasses()).hasToString("[pass, c5]");
    }

    private static List<Entry> read(String extension) throws IOException {
        List<Entry> entries = Read.of(Files.readAllBytes(Path.of("src/test/resources/released/season." + extension)))
                .entries();
        assertThat(entries).allMatch(entry -> entry.game().isReadable());
        return entries;
    }
}
