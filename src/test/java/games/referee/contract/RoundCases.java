package games.referee.contract;

import static games.referee.api.Judge.RPSLS;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

final class RoundCases {

    /** The rules as the puzzle lists them: the winner is the first word and the loser the last. */
    static final List<String> ENGLISH = List.of(
            "scissors cut paper",
            "paper covers rock",
            "rock crushes lizard",
            "lizard poisons Spock",
            "Spock smashes scissors",
            "scissors decapitate lizard",
            "lizard eats paper",
            "paper disproves Spock",
            "Spock vaporizes rock",
            "rock crushes scissors");

    static final List<String> DUTCH = List.of(
            "schaar snijdt blad",
            "blad bedekt steen",
            "steen plet hagedis",
            "hagedis vergiftigt Spock",
            "Spock smelt schaar",
            "schaar onthoofdt hagedis",
            "hagedis eet blad",
            "blad weerlegt Spock",
            "Spock verdampt steen",
            "steen breekt schaar");

    private RoundCases() {}

    static Stream<Case> all() {
        return Stream.of(
                        allPairs("en", ENGLISH, "player1 wins", "player2 wins", "draw"),
                        allPairs("nl", DUTCH, "speler1 wint", "speler2 wint", "gelijkspel"),
                        spellings(),
                        refusals())
                .flatMap(cases -> cases);
    }

    private static Stream<Case> allPairs(String lang, List<String> rules, String first, String second, String draw) {
        Set<Case> cases = new LinkedHashSet<>();
        Set<String> gestures = new TreeSet<>();
        for (String rule : rules) {
            String[] words = rule.split(" ", 3);
            cases.add(pair(lang, words[0], words[2], "player1", first, "'" + rule + "'"));
            cases.add(pair(lang, words[2], words[0], "player2", second, "'" + rule + "'"));
            gestures.add(words[0]);
        }
        gestures.forEach(gesture -> cases.add(pair(lang, gesture, gesture, "draw", draw, "null")));
        assertThat(cases).hasSize(25);
        return cases.stream();
    }

    private static Case pair(String lang, String one, String two, String winner, String verdict, String rule) {
        String players = "player1: '%s', player2: '%s'".formatted(one, two);
        return json("{%s, lang: '%s'}".formatted(players, lang))
                .answers("{%s, winner: '%s', verdict: '%s', rule: %s}".formatted(players, winner, verdict, rule));
    }

    private static Stream<Case> spellings() {
        return Stream.of(
                input("Spock paper").prints("player2 wins"),
                input("Spock blad").prints("speler2 wint"),
                input("Spock Spock").prints("draw"),
                input("Spock Spock").withQuery("lang=nl").prints("gelijkspel"),
                input("rock blad").prints("player2 wins"),
                input("STONE Scissor").prints("player1 wins"),
                input("papier 🪨").prints("speler1 wint"),
                input("✊🏽 ✌️").prints("player1 wins"),
                input("✂️ 📄").prints("player1 wins"),
                input("🖖🏿 🦎").prints("player2 wins"),
                input("✋ ✋🏻").prints("draw"),
                input("\uFEFF\r\n\r\n\tSPOCK\u00A0\r\n\r\nPaper\r\n").prints("player2 wins"),
                Request.raw(RPSLS, "round", "\uFEFFSpock\r\nblad\r\n".getBytes(UTF_16LE))
                        .prints("speler2 wint"),
                Request.raw(RPSLS, "round", "\uFEFF🖖 blad".getBytes(UTF_16BE)).prints("speler2 wint"),
                Request.raw(RPSLS, "round", "Spock\u00A0paper".getBytes(ISO_8859_1))
                        .refused(422, "unreadable", "{detail: 'Line 1 is not in UTF-8.'}"),
                json("{input: 'Spock Spock', lang: 'NL'}")
                        .answers("{winner: 'draw', verdict: 'gelijkspel', rule: null}"),
                json("{player1: ' steen ', player2: 'schaar', lang: 'en'}").answers("{rule: 'rock crushes scissors'}"),
                json("{player1: 'steen', player2: 'blad', lang: null}").answers("{verdict: 'speler2 wint'}"));
    }

    private static Stream<Case> refusals() {
        return Stream.of(
                json("{player1: 'rock', player2: 'well'}")
                        .refused(422, "unknown-gesture", "{field: 'player2', detail: '~well'}"),
                json("{player1: '%s', player2: 'rock'}".formatted("x".repeat(5000)))
                        .refused(422, "unknown-gesture", "{}"),
                json("{player1: 'rock'}")
                        .refused(
                                400,
                                "missing-field",
                                "{field: 'player2', detail: '~player2 is missing; it must be rock, paper'}"),
                json("{player1: 1, player2: 'rock'}").refused(400, "invalid-field", "{field: 'player1'}"),
                json("{Player1: 'rock', player2: 'rock'}").refused(400, "unknown-field", "{field: 'Player1'}"),
                json("{input: 'rock rock', lang: 'fr'}")
                        .refused(400, "invalid-field", "{field: 'lang', detail: '~en or nl'}"),
                json("{input: 'rock rock', player1: 'rock'}").refused(400, "invalid-field", "{field: 'input'}"),
                input("rock well").refused(422, "unknown-gesture", "{field: null, detail: '~well'}"),
                input("rock").refused(422, "unreadable", "{detail: '~only one word'}"),
                input("Spockpaper").refused(422, "unreadable", "{detail: '~only one word'}"),
                Request.raw(RPSLS, "round", "Spockpaper")
                        .overTheNetwork()
                        .refused(422, "unreadable", "{detail: '~--data-binary'}"),
                input("rock paper lizard").refused(422, "unreadable", "{detail: '~lizard'}"));
    }

    private static Request json(String request) {
        return Request.json(RPSLS, "round", request);
    }

    private static Request input(String text) {
        return Request.puzzleInput(RPSLS, "round", text);
    }
}
