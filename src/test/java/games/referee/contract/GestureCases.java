package games.referee.contract;

import static games.referee.api.Judge.RPSLS;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.support.Trees;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Other sets of gestures than the five. */
final class GestureCases {
    private static final String CLASSIC = "gestures: ['Scissors', '🪨', 'paper']";
    private static final String SEVEN =
            "gestures: ['rock', 'Fire', 'scissors', 'sponge', 'paper', 'air', 'video game']";

    private GestureCases() {}

    static Stream<Case> all() {
        return Stream.of(known(), circles(), refusals()).flatMap(cases -> cases);
    }

    private static Stream<Case> known() {
        return Stream.of(
                call("round", CLASSIC, "player1: '👊🏽', player2: 'paper'").answers("{rule: 'paper covers rock'}"),
                call("round", CLASSIC, "input: 'rock Spock'")
                        .refused(422, "unknown-gesture", "{detail: '~be: scissors, rock, paper, or in Dutch'}"),
                call("rules", CLASSIC, "lang: 'nl'").answers("""
                        {gestures: ['schaar', 'steen', 'blad'],
                         rules: [{rule: 'schaar snijdt blad'}, {rule: 'blad bedekt steen'}, {rule: 'steen breekt schaar'}]}"""),
                Request.raw(RPSLS, "rules", "")
                        .withMethod("GET")
                        .withQuery("gestures=steen,%20blad,Spock")
                        .answers("{gestures: ['steen', 'blad', 'Spock']}"),
                Request.puzzleInput(RPSLS, "round", "lizard Spock")
                        .withQuery("gestures=spock,lizard,paper,rock,scissors")
                        .prints("player1 wins"),
                new Case(
                        Request.json(RPSLS, "play", Trees.array("{player1: 'rock', " + CLASSIC + "}", 200)),
                        reply -> assertThat(reply.json().findValuesAsText("player2"))
                                .containsOnly("rock", "paper", "scissors")));
    }

    private static Stream<Case> circles() {
        String largest =
                IntStream.range(0, 101).mapToObj(seat -> "'g" + seat + "'").collect(joining(",", "gestures: [", "]"));
        return Stream.of(
                call("round", SEVEN, "player1: 'SPONGE', player2: 'fire'")
                        .answers("{winner: 'player2', rule: 'Fire beats sponge', player1: 'sponge', player2: 'Fire'}"),
                call("round", SEVEN, "input: 'steen Video  game', lang: 'nl'")
                        .answers("{verdict: 'speler2 wint', rule: 'video game verslaat steen'}"),
                call("round", SEVEN, "input: 'air AIR'").answers("{winner: 'draw', rule: null}"),
                call("match", SEVEN, "rounds: [{player1: 'air', player2: 'fire'}]")
                        .answers("{winner: 'player1'}"),
                call("round", largest, "input: 'g0 g50'").answers("{winner: 'player1'}"),
                call("round", largest, "input: 'g0 g51'").answers("{winner: 'player2'}"),
                call("round", largest, "input: 'g0 g101'").refused(422, "unknown-gesture", "{detail: '~g1, g2'}"),
                call("rules", largest, "lang: 'en'").answers("{rules: " + Trees.array("{}", 101 * 50) + "}"));
    }

    private static Stream<Case> refusals() {
        return Stream.of(
                refused("", "has 0"),
                refused("'rock', 'paper', 'scissors', 'well'", "odd number"),
                refused("'a', ".repeat(102) + "'b'", "has 103"),
                refused("'rock', 'paper', 'steen'", "1 and 3 are the same"),
                refused("'well', 'WELL', 'rock'", "1 and 2 are the same"),
                refused("'rock', ' ', 'paper'", "Gesture 2 has no name"),
                refused("'rock', 'paper', 'scissors', 'fire', 'water'", "paper beats scissors"));
    }

    private static Case refused(String names, String cause) {
        return call("rules", "gestures: [" + names + "]", "lang: 'en'")
                .refused(400, "invalid-field", "{field: 'gestures', detail: '~" + cause + "'}");
    }

    private static Request call(String op, String gestures, String fields) {
        return Request.json(RPSLS, op, "{" + gestures + ", " + fields + "}");
    }
}
