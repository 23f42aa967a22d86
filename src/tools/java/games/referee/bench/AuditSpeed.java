package games.referee.bench;

import static games.referee.api.Judge.REVERSI;

import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.notation.Writers;
import games.referee.support.Trees;
import java.util.Base64;
import java.util.List;
import java.util.stream.LongStream;

/** Games a second when the native package audits WTHOR files of seeded random games, from event to answer. */
public final class AuditSpeed {
    private static final int RUNS = 15;

    private AuditSpeed() {}

    public static void main(String[] arguments) throws Exception {
        List<Game> games =
                LongStream.range(0, 60_000).mapToObj(RandomGames::whole).toList();
        System.out.println("| Games | Time | Games a second | Peak memory |\n| --- | --- | --- | --- |");
        for (int count : List.of(6_000, 60_000)) {
            String file = Base64.getEncoder().encodeToString(Writers.wthor(games.subList(0, count)));
            String event = "{\"op\": \"audit\", \"base64\": \"" + file + "\"}";
            Samples seconds = new Samples();
            try (RuntimeApi function = RuntimeApi.of(REVERSI)) {
                for (int run = 0; run < RUNS; run++) {
                    RuntimeApi.Invocation audit = function.invoke(event);
                    Trees.assertHolds(
                            Trees.parse(audit.answer()),
                            Trees.literal("{faultCount: 0, gameCount: " + count + "}"),
                            "audit");
                    seconds.add(audit.nanos() / 1e9);
                }
                System.out.printf(
                        "| %,d | %.1f ms | %,.0f | %.0f MB |%n",
                        count, seconds.median() * 1e3, count / seconds.median(), function.peakMegabytes());
            }
        }
    }
}
