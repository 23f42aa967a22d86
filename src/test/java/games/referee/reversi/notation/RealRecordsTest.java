package games.referee.reversi.notation;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.core.Limits;
import games.referee.api.core.Listener;
import games.referee.api.core.Work;
import games.referee.api.core.field.Binary;
import games.referee.api.core.problem.Door;
import games.referee.api.reversi.AuditAnswer;
import games.referee.api.reversi.AuditRequest;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
import games.referee.support.Read;
import games.referee.support.SharedData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RealRecordsTest {
    private static final Work WORK = Work.start(Door.HTTP, Limits.NETWORK, Listener.NOBODY);

    @Test
    void tournamentGamesReplayToTheirScores() throws IOException {
        String file = Files.readString(SharedData.path("games.tsv")).replaceAll("\tWTHOR.*", "");
        AuditAnswer audit = new AuditRequest(file, null, null, null, null, null, null, null).answer(WORK);

        assertThat(List.of(audit.gameCount(), audit.faultCount(), audit.unfinishedCount()))
                .containsExactly(2_000, 0, 3);
        assertThat(SharedData.games()).filteredOn(game -> game.passCount() > 0).hasSize(1_256);
        assertThat(new AuditRequest(file.replaceAll("\t.*", "\t1-1"), null, null, null, null, null, null, null)
                        .answer(WORK)
                        .faultCount())
                .isEqualTo(1_997);
    }

    @Test
    void bothFilesOf1977GiveTheSameGames() throws IOException {
        assertThat(transcripts("records/WTH_1977.wtb")).hasSize(12).isEqualTo(transcripts("records/WTH_1977.pgn"));
    }

    @ParameterizedTest
    @CsvSource({"WTH_1977.wtb,WTHOR", "WTH_1977.pgn,PGN", "TestGames.ggf,GGF"})
    void auditsClean(String name, Format format) throws IOException {
        Binary file = new Binary(Files.readAllBytes(SharedData.path("records/" + name)));
        assertThat(new AuditRequest(null, file, null, null, null, null, null, null).answer(WORK))
                .isEqualTo(new AuditAnswer(format, 12, 0, 0, 0, List.of(), List.of(), List.of(), List.of(), null));
    }

    @Test
    void aZipOfWthorHasTheNamesThatItsPgnHas() throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (String name : List.of("WTH_1977.wtb", "WTH.JOU", "WTH.TRN")) {
            files.put(name, Files.readAllBytes(SharedData.path("records/" + name)));
        }
        List<Entry> games = Read.of(Writers.zip(files)).entries();

        assertThat(Stream.of(Fact.BLACK, Fact.WHITE, Fact.EVENT, Fact.DATE)
                        .map(games.get(0).game()::fact))
                .containsExactly("Inoue Hiroshi", "Heiberg Thomas", "World Championship", "1977");
    }

    private static List<String> transcripts(String name) throws IOException {
        return Read.of(Files.readAllBytes(SharedData.path(name))).games().stream()
                .map(game -> Inspection.of(game).detail() + game.transcript(false))
                .toList();
    }
}
