package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import java.util.stream.Stream;

final class TurnCases {

    static final String START = "........ ........ ........ ...wb... ...bw... ........ ........ ........";
    static final String SECOND_SAMPLE = "........ ........ ........ ..bbb... ...bw... ........ ........ ........";
    static final String THIRD_SAMPLE = "........ ....w... ..wwww.. ..wbww.. ..bbbwb. .b.bb.w. ........ ........";

    /** Black is due by the disc count, and has no move. */
    private static final String BLACK_PASSES =
            "........ ........ ...b.... ...bb..w ...bbbww .....b.w .....b.. ........";

    private static final String ALL_WHITE = "........ ........ ..wwww.. ..wwww.. ..wwww.. ..wwww.. ..wwww.. ........";

    private TurnCases() {}

    static Stream<Case> all() {
        return Stream.of(samples(), positions(), lastMoves(), names(), refusals())
                .flatMap(cases -> cases);
    }

    private static Stream<Case> samples() {
        String saved =
                "\uFEFFYukiko\r\n\r\n" + THIRD_SAMPLE.toUpperCase(Locale.ROOT).replace(" ", "\u00A0\t\r\n") + "\r\n";
        return Stream.of(
                input("oda " + START).prints("oda"),
                input("yukiko " + SECOND_SAMPLE).prints("oda"),
                input("yukiko " + THIRD_SAMPLE).prints("yukiko"),
                input(("yukiko " + THIRD_SAMPLE + " ").replace(' ', '\n')).prints("yukiko"),
                input(saved).prints("yukiko"),
                Request.raw(REVERSI, "turn", saved.getBytes(UTF_16LE)).prints("yukiko"),
                input(SECOND_SAMPLE).prints("white"),
                input("[8 " + START + " O]").prints("white"),
                input("Position from the final\n```\n" + START.replace(' ', '\n') + "\n```\nWhite to play")
                        .prints("white"),
                input("oda " + ALL_WHITE).prints("game over"));
    }

    private static Stream<Case> positions() {
        return Stream.of(
                board(START, "").answers("""
                        {board: ['........', '........', '........', '...wb...', '...bw...', '........', '........', '........'],
                         toMove: 'black', next: 'black', basis: 'disc-count', passingColor: null,
                         legalMoves: ['c4', 'd3', 'e6', 'f5'], discs: {black: 2, white: 2},
                         gameOver: false, winner: null, score: null}"""),
                json("{board: ['%s']}".formatted(SECOND_SAMPLE.replace(" ", "', '")))
                        .answers("{toMove: 'white'}"),
                board(START, ", toMove: 'white'")
                        .answers("{toMove: 'white', basis: 'given', legalMoves: ['c5', 'd6', 'e3', 'f4']}"),
                board(START.replace(" ", "") + " O; E3:+0;", "").answers("{toMove: 'white', basis: 'given'}"),
                board(BLACK_PASSES, "").answers("{toMove: 'white', basis: 'only-mover', passingColor: 'black'}"),
                board(BLACK_PASSES, ", toMove: 'black'")
                        .answers("{toMove: 'white', basis: 'only-mover', passingColor: 'black'}"),
                board(BLACK_PASSES, ", toMove: 'white'")
                        .answers("{toMove: 'white', basis: 'given', passingColor: null}"),
                board(ALL_WHITE, "").answers("""
                        {toMove: null, next: null, basis: null, passingColor: null, legalMoves: [], gameOver: true,
                         discs: {black: 0, white: 20}, winner: 'white', score: {black: 0, white: 64}}"""));
    }

    private static Stream<Case> lastMoves() {
        String passed = ReconstructCases.AFTER_A_PASS;
        return Stream.of(
                board(passed, ", lastMove: 'C6'").answers("{toMove: 'white', basis: 'last-move', confidence: null}"),
                board(BLACK_PASSES, ", lastMove: 'h6', toMove: 'white'")
                        .answers("{toMove: 'white', passingColor: 'black', basis: 'last-move'}"),
                board(START, "").answers("{confidence: 1.0}"),
                new Case(
                        board(passed, ""),
                        reply -> assertThat(reply.body())
                                .containsPattern("\"toMove\":\"black\".*\"confidence\":(0\\.\\d{1,3}|1\\.0),")),
                board(passed, ", lastMove: 'c6', toMove: 'black'").refused(400, "invalid-field", "{field: 'lastMove'}"),
                board(passed, ", lastMove: 'i9'").refused(400, "invalid-field", "{field: 'lastMove'}"),
                board(passed, ", lastMove: 'a1'")
                        .refused(422, "impossible-board", "{field: 'lastMove', detail: '~empty'}"),
                board(passed, ", lastMove: 'd4'").refused(422, "impossible-board", "{detail: '~from the start'}"),
                board(passed, ", lastMove: 'g8'")
                        .refused(422, "impossible-board", "{detail: '~would have flipped f7'}"));
    }

    private static Stream<Case> names() {
        return Stream.of(
                board(START, ", whiteName: 'ODA'").answers("{next: 'yukiko'}"),
                board(SECOND_SAMPLE, ", blackName: 'Oda', whiteName: '<b>Ann</b>'")
                        .answers("{next: '<b>Ann</b>'}"),
                board(SECOND_SAMPLE, ", blackName: 'Ann'").answers("{next: 'white'}"),
                input(START).withQuery("blackName=Zo%C3%AB+%F0%9F%A6%8E").prints("Zoë 🦎"),
                input(START)
                        .withQuery("blackName=A%0D%0AB%1B%5B2J%C2%9B%E2%80%AE")
                        .prints("A<U+000D><U+000A>B<U+001B>[2J<U+009B><U+202E>"),
                json("{input: 'oda %s'}".formatted(SECOND_SAMPLE)).answers("{next: 'yukiko', toMove: 'white'}"),
                input("oda " + START).withQuery("blackName=Ann").refused(400, "invalid-field", "{field: 'blackName'}"),
                board(START, ", blackName: ' '").refused(400, "invalid-field", "{field: 'blackName'}"),
                input("ann " + START).refused(422, "unreadable", "{detail: '~Other names go in'}"));
    }

    private static Stream<Case> refusals() {
        return Stream.of(
                json("{}").refused(400, "missing-field", "{field: 'board', detail: '~eight rows'}"),
                board(START, ", input: 'oda'")
                        .refused(
                                400,
                                "invalid-field",
                                "{field: 'input', detail: 'Give either board or input, but not both.'}"),
                json("{board: 64}").refused(400, "invalid-field", "{field: 'board'}"),
                json("{board: ['........', null]}").refused(400, "invalid-field", "{field: 'board[1]'}"),
                board(START + " X;", ", toMove: 'white'").refused(400, "invalid-field", "{field: 'toMove'}"),
                input("oda " + START.replace("...wb... ...bw...", "...wb.. ....bw..."))
                        .refused(422, "unreadable", "{detail: '~row 4 has 7'}"),
                input(("oda" + START).replace(" ", "")).refused(422, "unreadable", "{detail: '~run together'}"),
                Request.raw(REVERSI, "turn", ("oda" + START).replace(" ", ""))
                        .overTheNetwork()
                        .refused(422, "unreadable", "{detail: '~--data-binary'}"),
                input("oda " + START + " oda " + START).refused(422, "unreadable", "{}"),
                board(START.replace("wb", "w."), "")
                        .refused(422, "impossible-board", "{field: 'board', detail: '~e4'}"),
                board("b" + START.substring(1), "").refused(422, "impossible-board", "{detail: '~a1'}"));
    }

    private static Request board(String board, String moreFields) {
        return json("{board: '" + board + "'" + moreFields + "}");
    }

    private static Request json(String request) {
        return Request.json(REVERSI, "turn", request);
    }

    private static Request input(String text) {
        return Request.puzzleInput(REVERSI, "turn", text);
    }
}
