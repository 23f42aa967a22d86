package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static games.referee.api.Judge.RPSLS;
import static games.referee.support.Trees.array;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.util.stream.Stream;

/** What holds for every operation: routes, bodies, queries, batches and limits. */
final class EnvelopeCases {

    private static final int FOUR_MIB = 4 * 1024 * 1024;

    private EnvelopeCases() {}

    static Stream<Case> all() {
        return Stream.of(onTheWire(), batches(), limits()).flatMap(cases -> cases);
    }

    static Stream<Case> onTheWire() {
        return Stream.of(routes(), bodies(), largestBodies()).flatMap(cases -> cases);
    }

    private static Stream<Case> routes() {
        return Stream.of(
                Request.json(RPSLS, "turn", "{}")
                        .overTheNetwork()
                        .refused(404, "unknown-operation", "{detail: '~round'}"),
                Request.raw(REVERSI, "turn/more", "").overTheNetwork().refused(404, "unknown-operation", "{}"),
                raw("").withMethod("GET").overTheNetwork().refused(405, "method-not-allowed", "{detail: '~POST'}"),
                raw("rock rock").withMethod("PUT").refused(405, "method-not-allowed", "{}"),
                raw("").withMethod("OPTIONS").refused(405, "method-not-allowed", "{}"),
                raw("{\"op\": \"round\", \"input\": \"rock rock\"}").answers("{winner: 'draw'}"),
                raw("{\"op\": \"turn\"}").refused(400, "invalid-field", "{field: 'op'}"));
    }

    private static Stream<Case> bodies() {
        return Stream.of(
                raw(" \r\n").refused(400, "missing-field", "{field: 'player1'}"),
                Request.raw(RPSLS, "round", "\uFEFF {\r\n\"input\": \"rock blad\"}".getBytes(UTF_16LE))
                        .answers("{winner: 'player2'}"),
                raw("{\"input\": \"rock rock\"").refused(400, "malformed-json", "{detail: '~line 1'}"),
                raw("{\"input\": rock}").refused(400, "malformed-json", "{detail: '~rock'}"),
                raw("{} {}").refused(400, "malformed-json", "{}"),
                raw("{\"lang\": \"en\", \"lang\": \"nl\"}").refused(400, "malformed-json", "{detail: '~twice'}"),
                raw("{\"lang\": " + "9".repeat(5000) + "}").refused(400, "malformed-json", "{}"),
                raw("{rock rock}").refused(422, "unknown-gesture", "{}"),
                raw("{\"input\": \"rock rock\"}").withQuery("lang=nl").answers("{verdict: 'gelijkspel'}"),
                raw("{\"input\": \"rock rock\", \"lang\": \"en\"}")
                        .withQuery("lang=nl")
                        .refused(400, "invalid-field", "{field: 'lang'}"),
                raw("rock rock")
                        .withQuery("lang=nl&lang=en")
                        .overTheNetwork()
                        .refused(400, "invalid-field", "{field: 'lang'}"),
                raw("rock rock")
                        .withQuery("language=nl")
                        .overTheNetwork()
                        .refused(400, "unknown-field", "{field: 'language'}"),
                raw("rock rock").withQuery("X-Amz-Expires=60").overTheNetwork().prints("draw"),
                raw(" \"Spock\\npaper\"\r\n").answers("'player2 wins'"),
                raw("\"rock" + " ".repeat(2_000) + "rock\"").answers("'draw'"),
                raw("\"Spock\" \"paper\"").refused(422, "unknown-gesture", "{}"),
                Request.raw(REVERSI, "turn", "\"oda " + TurnCases.START + "\"").answers("'oda'"),
                Request.raw(REVERSI, "replay", "\"f5d6\"").answers("{moves: 'f5d6'}"));
    }

    private static Stream<Case> largestBodies() {
        return Stream.of(
                raw("rock rock" + " ".repeat(FOUR_MIB - 9)).prints("draw"),
                raw("rock rock" + " ".repeat(FOUR_MIB - 8))
                        .overTheNetwork()
                        .refused(
                                413,
                                "too-large",
                                "{detail: '~4 MiB (4194304 bytes); send it in parts, or use Referee\\'s command line'}"));
    }

    private static Stream<Case> batches() {
        return Stream.of(
                round("[]").answers("[]"),
                Request.json(RPSLS, "batch", "[{op: 'rules'}, {input: 'rock rock'}, 'Spock paper', {op: 'turn'}]")
                        .answers(
                                "[{gestures: ['rock', '~', '~', '~', '~']}, {winner: 'draw'}, 'player2 wins', {error: {code: 'unknown-operation'}}]"),
                Request.json(REVERSI, "batch", "[{op: 'replay', moves: 'f5'}]")
                        .withQuery("whiteName=Bo")
                        .answers("[{next: 'Bo'}]"),
                Request.raw(REVERSI, "batch", "{}").refused(400, "malformed-json", "{detail: '~array'}"),
                round("['Spock paper', {player1: 'rock'}, 7, null, [], {input: 'steen schaar'}]")
                        .answers("""
                        ['player2 wins', {error: {code: 'missing-field', status: 400}}, {error: {code: 'malformed-json'}},
                         {error: {code: 'malformed-json'}}, {error: {code: 'malformed-json'}}, {verdict: 'speler1 wint'}]"""),
                round("['Spock Spock']").withQuery("lang=nl").answers("['gelijkspel']"),
                Request.json(REVERSI, "turn", "['oda %s', 'oda']".formatted(TurnCases.START))
                        .answers("['oda', {error: {code: 'unreadable'}}]"));
    }

    private static Stream<Case> limits() {
        String longName = "{board: '%s', blackName: '%s'}".formatted(TurnCases.START, "n".repeat(300));
        return Stream.of(
                round(array("'rock rock'", 10_000)).answers(array("'draw'", 10_000)),
                round(array("'rock rock'", 10_001)).refused(413, "too-large", "{detail: '~10000'}"),
                round("{input: " + "[".repeat(40) + "]".repeat(40) + "}")
                        .refused(400, "malformed-json", "{detail: '~nested'}"),
                raw("[".repeat(FOUR_MIB)).refused(400, "malformed-json", "{detail: '~nested'}"),
                round("{input: " + array("[]", 600_000) + "}").refused(413, "too-large", "{}"),
                Request.json(REVERSI, "turn", array(longName, 10_000))
                        .overTheNetwork()
                        .refused(413, "too-large", "{detail: '~answer would be over the limit of 6 MiB'}"));
    }

    private static Request round(String request) {
        return Request.json(RPSLS, "round", request);
    }

    private static Request raw(String body) {
        return Request.raw(RPSLS, "round", body);
    }
}
