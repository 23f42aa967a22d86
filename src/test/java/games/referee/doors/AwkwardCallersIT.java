package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.parallel.ExecutionMode.CONCURRENT;

import games.referee.contract.ReconstructCases;
import games.referee.reversi.RandomGames;
import games.referee.support.PackagedServer;
import games.referee.support.RawHttp;
import games.referee.support.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.parallel.Execution;

/** The packaged server with callers who stall, hang up or never read. These tests mostly wait, so they wait together. */
@EnabledIfSystemProperty(named = "with", matches = ".*load.*")
class AwkwardCallersIT {
    private static final String SEARCH = "/v1/reversi/reconstruct?budgetMs=";
    private static final String HARD = ReconstructCases.UNDECIDED;
    private static final int LARGE_ITEMS = 305;

    @Test
    @Execution(CONCURRENT)
    void stalledCallersCannotFillTheHeap() throws Exception {
        try (PackagedServer server =
                PackagedServer.startBriefly("-Xmx256m", "-XX:+ExitOnOutOfMemoryError", "-Dreferee.body-timeout=8s")) {
            List<RawHttp> stalled = new ArrayList<>();
            for (int caller = 0; caller < 48; caller++) {
                stalled.add(new RawHttp(server.port()).send("/v1/reversi/audit", " ".repeat(4_000_000), 4_000_001));
            }
            assertThat(server.post("/v1/rpsls/round", "rock rock").body()).isEqualTo("draw\n");
            Set<Integer> statuses = new HashSet<>();
            for (RawHttp caller : stalled) {
                try (caller) {
                    statuses.add(caller.receive().status());
                }
            }
            assertThat(statuses).containsExactlyInAnyOrder(408, 503);
            assertThat(server.post("/v1/reversi/audit", "f5" + " ".repeat(4_000_000))
                            .status())
                    .isEqualTo(200);
            assertThat(server.program().output()).doesNotContain("ERROR");
        }
    }

    @Test
    @Execution(CONCURRENT)
    void unreadAnswersMakeTheServerBusyUntilTheyAreReadOrTheirCallersLeave() throws Exception {
        try (PackagedServer server = PackagedServer.startBriefly("-Xmx256m", "-XX:MaxDirectMemorySize=48m")) {
            List<RawHttp> callers = askWithoutReading(server, 12);
            assertThat(callers)
                    .map(RawHttp::peekStatus)
                    .startsWith(200, 200, 200, 503)
                    .containsOnly(200, 503);
            RawHttp.Answer busy = callers.get(3).receive();
            assertThat(busy.head() + busy.body()).contains("Retry-After: 1", "\"busy\"", "unread answers");
            assertThat(server.post("/v1/rpsls/round", "rock rock").body()).isEqualTo("draw\n");

            assertThat(Trees.parse(callers.get(0).receive().body())).hasSize(LARGE_ITEMS);
            callers.get(1).close();
            assertThat(askWithoutReading(server, 3)).map(RawHttp::peekStatus).containsExactly(200, 200, 503);
            assertThat(callers.get(2).receive().status()).isEqualTo(200);
            assertThat(server.program().output()).doesNotContain("ERROR");
        }
    }

    /** One after the other, each for 4.5 MB. That is more than a socket's buffers take, and the room holds three. */
    private static List<RawHttp> askWithoutReading(PackagedServer server, int count) throws IOException {
        String batch = Trees.array("{\"moves\":\"" + RandomGames.whole(1).transcript() + "\"}", LARGE_ITEMS);
        List<RawHttp> callers = new ArrayList<>();
        while (callers.size() < count) {
            RawHttp caller =
                    new RawHttp(server.port()).send("/v1/reversi/replay?includeSteps=true", batch, batch.length());
            caller.peekStatus();
            callers.add(caller);
        }
        return callers;
    }

    /**
     * The next two callers both fit only if the thread and the place were given up. Behind each search comes nothing, a
     * small request, one that is more than Vert.x would read ahead, or more than there is room for.
     */
    @Test
    @Execution(CONCURRENT)
    void aCallerWhoHangsUpGivesUpTheThreadAndThePlaceInTheQueue() throws Exception {
        try (PackagedServer server = PackagedServer.startBriefly(
                "-Dreferee.long-work.threads=1", "-Dreferee.long-work.queue=1", "-Dreferee.max-bytes-in-flight=1")) {
            for (String behind :
                    List.of("", audit(2), audit(200_000), audit(3_000_000).repeat(3))) {
                for (RawHttp caller : fillUp(server, 10_000)) {
                    caller.write(behind).close();
                }
                Thread.sleep(500);
            }
            for (RawHttp caller : fillUp(server, 2_500)) {
                try (caller) {
                    assertThat(caller.receive().status()).isEqualTo(200);
                }
            }
            assertThat(server.program().output()).doesNotContain("ERROR", "Exception");
        }
    }

    @Test
    @Execution(CONCURRENT)
    void pipelinedRequestsAreAnsweredInTheirOrderAsFarAsThereIsRoom() throws Exception {
        String search = RawHttp.request(SEARCH + 1_500, HARD, HARD.length());
        String round = RawHttp.request("/v1/rpsls/round", "rock rock", 9);
        try (PackagedServer server = PackagedServer.startBriefly("-Dreferee.max-bytes-in-flight=1");
                RawHttp caller = new RawHttp(server.port())) {
            caller.write(
                    "GET /icon.svg HTTP/1.1\r\nHost: localhost\r\n\r\n" + search + audit(200_000) + round.repeat(100));
            assertThat(caller.receive().body()).contains("<svg");
            assertThat(caller.receive().body()).contains("unknown");
            assertThat(caller.receive().body()).contains("\"gameCount\":1");
            for (int sent = 0; sent < 100; sent++) {
                assertThat(caller.receive().body()).isEqualTo("draw\n");
            }

            RawHttp.Answer last =
                    caller.write(search + audit(3_000_000).repeat(3)).receive();
            assertThat(last.head() + last.body()).contains("200 OK", "connection: close", "unknown");
            assertThatThrownBy(caller::receive).hasMessage("connection closed");
        }
    }

    private static String audit(int bytes) {
        return RawHttp.request("/v1/reversi/audit", "f5" + " ".repeat(bytes - 2), bytes);
    }

    @Test
    @Execution(CONCURRENT)
    void sigtermFinishesWhatIsRunningAndTurnsAwayOtherLongWork() throws Exception {
        try (PackagedServer server =
                PackagedServer.startBriefly("-Dreferee.long-work.threads=1", "-Dreferee.long-work.queue=1")) {
            List<RawHttp> callers = fillUp(server, 5_000);
            server.program().askToStop();
            while (server.post(SEARCH + 1, HARD).body().contains("full")) {
                Thread.sleep(20);
            }

            assertThat(server.post(SEARCH + 1, HARD).body()).contains("\"busy\"", "stopping");
            assertThat(server.post("/v1/rpsls/round", "rock rock").body()).isEqualTo("draw\n");
            assertThat(List.of(callers.get(0).receive(), callers.get(1).receive()))
                    .anyMatch(answer -> answer.status() == 200 && answer.body().contains("unknown"))
                    .anyMatch(answer -> answer.status() == 503 && answer.body().contains("stopping"));
        }
    }

    /** Two callers, one being answered and one in the queue. */
    private static List<RawHttp> fillUp(PackagedServer server, int budgetMs) throws Exception {
        assertThat(server.post(SEARCH + 1, HARD).status()).isEqualTo(200);
        List<RawHttp> callers = new ArrayList<>();
        for (int caller = 0; caller < 2; caller++) {
            Thread.sleep(400);
            callers.add(new RawHttp(server.port()).send(SEARCH + budgetMs, HARD, HARD.length()));
        }
        Thread.sleep(400);
        assertThat(server.post(SEARCH + 1, HARD).status()).isEqualTo(503);
        return callers;
    }
}
