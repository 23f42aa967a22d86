package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static java.util.stream.Collectors.joining;

import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

final class StandingsCases {
    private static final String CLUB = "Round 1\\nAnn 33-31 Bo\\nCy - Bye\\nRound 2\\nAnn - Bye\\nBo 40-24 Cy";
    private static final String RATING_FILE = """
            %%Tournament: Harbour Cup
            %_% 7, MØLLER, Ann, DK, 1, 40
            %_% 8, SATO, Bo, J, 1, 24
            7 (40)>(24) 8 B
            %%Added results
            8 (64)>(00) 7 B
            """;

    private StandingsCases() {}

    static Stream<Case> all() {
        return Stream.of(
                club("").answers("""
                        {brightwell: 6.0, roundCount: 2, playOffCount: 0, doubtCount: 0, doubts: [], players: [
                          {rank: 1, name: 'Ann', key: 'ANN', withdrew: false, games: 1, wins: 1, draws: 0, losses: 0, byes: 1, points: 2.0, discs: 33, tieBreak: 83.0},
                          {rank: 2, name: 'Bo', games: 2, losses: 1, points: 1.0, discs: 71, tieBreak: 89.0},
                          {rank: 3, name: 'Cy', points: 1.0, discs: 24, tieBreak: 68.0}]}"""),
                club("brightwell: 0").answers("{players: [{tieBreak: 33.0}, {tieBreak: 71.0}, {tieBreak: 24.0}]}"),
                club("withdrawn: ['BO']")
                        .answers("{players: [{tieBreak: 88.0}, {tieBreak: 89.0, withdrew: true}, {tieBreak: 76.0}]}"),
                Request.raw(REVERSI, "audit", "Black,White,Result\nZoë  O’Neil,ann,1-0")
                        .withQuery("includeGames=true")
                        .answers("{games: [{blackKey: \"ZOË O'NEIL\", whiteKey: 'ANN'}]}"),
                club("games: '1-2'").answers("{roundCount: 1, players: [{name: 'Cy'}, {name: 'Ann'}, {name: 'Bo'}]}"),
                club("replace: [{index: 4, result: '24-40'}]")
                        .answers("{players: [{name: 'Cy', points: 2.0}, {}, {}]}"),
                club("withdrawn: ['Bob']").refused(400, "invalid-field", "{field: 'withdrawn', detail: '~such as'}"),
                club("brightwell: -1").refused(400, "invalid-field", "{field: 'brightwell'}"),
                club("brightwell: 1e999").refused(400, "invalid-field", "{field: 'brightwell'}"),
                club("games: '9'").refused(400, "invalid-field", "{field: 'games'}"),
                club("replace: [{index: 9, result: '*'}]").refused(400, "invalid-field", "{field: 'replace[0].index'}"),
                Request.json(REVERSI, "standings", "{}").refused(400, "missing-field", "{}"),
                raw(RATING_FILE).withQuery("brightwell=2.5&withdrawn=sato%20bo").answers("""
                        {playOffCount: 1, players: [{name: 'MØLLER Ann', tieBreak: 34.5}, {points: 0.0}],
                         doubts: [{file: null, line: 3, game: null, index: null, detail: '~add up to 0 points'}]}"""),
                raw("Zoë 33-31 Bo\nZoe - Cy: " + ReplayCases.SHORTEST + " 0-64").answers("""
                        {doubtCount: 2, doubts: [{line: 2, detail: '~count as two players'},
                          {line: 2, game: 2, index: 2, detail: '~the game ends 64-0'}]}"""),
                raw("{\"players_list\": [{\"id\": 1,").refused(422, "unreadable", "{detail: '~broken or cut short'}"),
                raw("{\"players_list\": [" + "\"a\",".repeat(1_000_000) + "1]}")
                        .refused(422, "unreadable", "{detail: '~too large'}"),
                // The costliest that fit: a round of its own for each game, and other opponents in each event.
                raw(rows(
                                100_000,
                                game -> "x" + game % 2_000 + ",y" + game % 2_001 + ",1-0," + game % 5_003 + "," + game))
                        .answers("{roundCount: 100000}"),
                raw(rows(100_001, game -> "a,b,1-0,,"))
                        .overTheNetwork()
                        .refused(413, "too-large", "{detail: '~100000 games'}"),
                raw(rows(5_001, game -> "x" + game + ",y" + game + ",1-0,,"))
                        .overTheNetwork()
                        .refused(413, "too-large", "{detail: '~10000 players'}"));
    }

    private static String rows(int count, IntFunction<String> row) {
        return IntStream.range(0, count).mapToObj(row).collect(joining("\n", "black,white,result,event,round\n", ""));
    }

    private static Request club(String fields) {
        return Request.json(
                REVERSI, "standings", "{text: '" + CLUB + "'" + (fields.isEmpty() ? "" : ", " + fields) + "}");
    }

    private static Request raw(String file) {
        return Request.raw(REVERSI, "standings", file);
    }
}
