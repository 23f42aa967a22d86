package games.referee.contract;

import static games.referee.api.Judge.RPSLS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.support.Trees;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The operations of rpsls beyond one round. */
final class MatchCases {
    private static final String FIRST = "{player1: 'rock', player2: 'lizard'}";
    private static final String SECOND = "{player1: 'Spock', player2: 'paper'}";
    private static final String DRAW = "{player1: 'Spock', player2: '🖖'}";

    private MatchCases() {}

    static Stream<Case> all() {
        return Stream.of(matches(), plays(), rules()).flatMap(cases -> cases);
    }

    private static Stream<Case> matches() {
        return Stream.of(
                match("").answers("{winner: null, score: {player1: 0, player2: 0, draws: 0}, rounds: []}"),
                match("", DRAW, SECOND).answers("""
                        {winner: 'player2', score: {player1: 0, player2: 1, draws: 1},
                         rounds: [{winner: 'draw', rule: null}, {rule: 'paper disproves Spock'}]}"""),
                match(", firstTo: 2", FIRST, SECOND, DRAW).answers("{winner: null}"),
                match(", firstTo: 2", FIRST, SECOND, FIRST)
                        .answers("{winner: 'player1', score: {player1: 2, player2: 1}}"),
                match("", DRAW, "{player1: 'steen', player2: 'Spock'}")
                        .answers("{rounds: [{verdict: 'gelijkspel'}, {verdict: 'speler2 wint'}]}"),
                match(
                                "",
                                "{winner: 'player2', verdict: 'player2 wins', rule: null, player1: 'rock', player2: 'lizard'}")
                        .answers("{winner: 'player1', rounds: [{rule: 'rock crushes lizard'}]}"),
                match("", FIRST, DRAW)
                        .refused(422, "match-already-decided", "{field: 'rounds[1]', detail: '~firstTo'}"),
                match("", DRAW, "{player1: 'well', player2: 'rock'}")
                        .refused(422, "unknown-gesture", "{field: 'rounds[1].player1'}"),
                match("", "{player1: 'rock'}").refused(400, "missing-field", "{field: 'rounds[0].player2'}"),
                match("", "'rock rock'").refused(400, "invalid-field", "{field: 'rounds[0]'}"),
                match(", firstTo: 0").refused(400, "invalid-field", "{field: 'firstTo'}"),
                match(", firstTo: 1.5").refused(400, "invalid-field", "{field: 'firstTo'}"),
                match(
                                "",
                                Collections.nCopies(100_000, "{player1: 'rock', player2: 'rock'}")
                                        .toArray(String[]::new))
                        .overTheNetwork()
                        .refused(413, "too-large", "{detail: '~answer'}"),
                Request.json(RPSLS, "match", "{}").refused(400, "missing-field", "{field: 'rounds'}"),
                Request.raw(RPSLS, "match", "rock paper").refused(400, "malformed-json", "{}"));
    }

    private static Stream<Case> plays() {
        return Stream.of(
                Request.json(RPSLS, "play", "{player1: 'hagedis'}").answers("{player1: 'hagedis', verdict: '~spel'}"),
                Request.raw(RPSLS, "play", "Hagedis\r\n").answers("{player1: 'hagedis', verdict: '~spel'}"),
                Request.raw(RPSLS, "play", "rock paper").refused(422, "unknown-gesture", "{field: null}"),
                Request.json(RPSLS, "play", "{player1: 'rock', player2: 'rock'}")
                        .refused(400, "unknown-field", "{field: 'player2'}"),
                new Case(
                        Request.json(RPSLS, "play", Trees.array("{player1: 'rock'}", 10_000)),
                        MatchCases::assertUniform));
    }

    /** A fair generator passes a chi-square of 60, at four degrees of freedom, in all but 3 of 10^12 runs. */
    private static void assertUniform(Reply reply) {
        Map<String, Long> counts = reply.json()
                .valueStream()
                .collect(Collectors.groupingBy(round -> round.get("player2").asText(), Collectors.counting()));
        assertThat(counts).containsOnlyKeys("rock", "paper", "scissors", "lizard", "Spock");
        assertThat(counts.values().stream()
                        .mapToDouble(count -> Math.pow(count - 2_000.0, 2) / 2_000)
                        .sum())
                .isLessThan(60);
    }

    private static Stream<Case> rules() {
        Request rules = Request.raw(RPSLS, "rules", "");
        return Stream.of(
                Request.json(RPSLS, "rules", "{}")
                        .answers(listing("'rock', 'paper', 'scissors', 'lizard', 'Spock'", RoundCases.ENGLISH)),
                rules.withMethod("GET")
                        .withQuery("lang=nl")
                        .answers(listing("'steen', 'blad', 'schaar', 'hagedis', 'Spock'", RoundCases.DUTCH)),
                rules.withMethod("DELETE").refused(405, "method-not-allowed", "{detail: '~GET or POST'}"));
    }

    private static String listing(String gestures, List<String> rules) {
        return rules.stream()
                .map(rule -> rule.replaceAll("(\\w+) \\w+ (\\w+)", "{winner: '$1', loser: '$2', rule: '$0'}"))
                .collect(joining(", ", "{gestures: [" + gestures + "], rules: [", "]}"));
    }

    private static Request match(String moreFields, String... rounds) {
        return Request.json(RPSLS, "match", "{rounds: [" + String.join(", ", rounds) + "]" + moreFields + "}");
    }
}
