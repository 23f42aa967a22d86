package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import games.referee.support.Trees;
import java.util.stream.Stream;

final class ReplayCases {
    /** After these, black has no move and white has c5 and e7. */
    static final String TO_A_PASS = "f5f6d3g5h5h4f7h6";

    /** Black wipes white out with 13 discs. */
    static final String SHORTEST = "e6f4e3f6g5d6e7f5c5";

    static final String GGF_START = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";

    private ReplayCases() {}

    static Stream<Case> all() {
        return Stream.of(games(), passes(), starts(), refusals()).flatMap(cases -> cases);
    }

    private static Stream<Case> games() {
        String threeMoves =
                "{moves: 'f5d6c3', toMove: 'white', basis: 'record', legalMoves: ['d3', 'f3', 'f4', 'g5'], steps: null}";
        return Stream.of(
                json("{}").answers("{moves: '', passCount: 0, toMove: 'black', legalMoves: ['c4', 'd3', 'e6', 'f5']}"),
                moves("f5d6c3").answers(threeMoves),
                json("{moves: 'f5', to: 'csv', blackName: 'Ann', result: 'White resigned', tags: [{name: 'Round', value: '2'}, {name: 'Table', value: '7'}]}")
                        .answers("{text: '~\"Ann\",,,,,\"2\",,\"1-0 (resigned)\",\"f5\",\"7\"'}"),
                json("{moves: '" + SHORTEST + "', result: '60-4'}")
                        .answers("{record: {result: '60-4', resultAgrees: false}, text: null}"),
                json("{board: '" + TurnCases.THIRD_SAMPLE + "', toMove: 'white', to: 'ggf'}")
                        .answers("{text: '~ O];)'}"),
                json("{moves: 'f5', result: 'lots'}").refused(400, "invalid-field", "{field: 'result'}"),
                raw("サンプル3\n入力\noda\n" + TurnCases.THIRD_SAMPLE).answers("{toMove: 'black', next: 'oda'}"),
                moves("F5 D6,\\r\\nC3").answers(threeMoves),
                moves("1. f5 d6 {the best?}\\n3.\\nc3! (3. c5 f4) *").answers(threeMoves),
                json("{moves: ['f5', ' D6', 'c3']}").answers(threeMoves),
                raw("[Event \"x\"]\r\n\r\n1. F5 D6\r\n2. C3\r\n").answers(threeMoves),
                raw("1 (;GM[Othello]" + GGF_START + "B[f5//0.01]W[D6/1.5]B[c3];)")
                        .answers(threeMoves),
                Request.raw(REVERSI, "replay", "\uFEFFf5\u00A0d6\tc3\r\n".getBytes(UTF_16LE))
                        .answers(threeMoves),
                raw("f5").withQuery("includeSteps=true&blackName=oda").answers("""
                        {next: 'yukiko', steps: [{color: 'black', move: 'f5', flipped: ['e5'], toMove: 'white', legalMoves: ['d6', 'f4', 'f6'],
                          board: ['........', '........', '........', '...wb...', '...bbb..', '........', '........', '........']}]}"""),
                raw("f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8")
                        .withQuery("includeSteps=true")
                        .answers("{steps: [" + "{}, ".repeat(14) + "{color: 'black', toMove: 'black'}]}"),
                raw(SHORTEST)
                        .withQuery("includeSteps=true")
                        .answers("{steps: [" + "{}, ".repeat(8) + "{toMove: null, legalMoves: []}]}"),
                moves(SHORTEST).answers("""
                        {gameOver: true, toMove: null, basis: null, winner: 'black', discs: {black: 13, white: 0},
                         score: {black: 64, white: 0}}"""));
    }

    private static Stream<Case> passes() {
        String due = "{gameOver: false, toMove: 'white', passingColor: 'black', passCount: 0, basis: 'record'}";
        String played = "{moves: '" + TO_A_PASS + "c5', passCount: 1, toMove: 'black', passingColor: null}";
        return Stream.of(
                moves(TO_A_PASS).answers(due),
                moves(TO_A_PASS + " pass").answers(due),
                moves(TO_A_PASS + "c5").answers(played),
                moves(TO_A_PASS + "PAc5").answers(played),
                moves(TO_A_PASS + "--c5").answers(played),
                moves(SHORTEST + "ps".repeat(500)).answers("{gameOver: true, passCount: 0}"),
                moves(SHORTEST + "ps".repeat(500) + "a1")
                        .refused(422, "illegal-move", "{moveNumber: 10, legalMoves: []}"),
                moves(TO_A_PASS + " pass pass c5")
                        .refused(422, "illegal-move", "{moveNumber: 9, move: 'pass', legalMoves: ['c5', 'e7']}"),
                moves("f5 pa c4")
                        .refused(422, "illegal-move", "{moveNumber: 2, move: 'pass', legalMoves: ['d6', 'f4', 'f6']}"));
    }

    private static Stream<Case> starts() {
        String corner = "board: 'wb...... " + "........ ".repeat(7) + "'";
        String whiteFirst = "(;GM[Othello]" + GGF_START.replace(" *]", " O]") + "W[e3];)";
        return Stream.of(
                json("{%s, toMove: 'white', moves: 'c1'}".formatted(corner))
                        .answers("{winner: 'white', score: {black: 0, white: 64}}"),
                json("{%s, toMove: 'black', moves: 'c1'}".formatted(corner)).answers("{winner: 'white', passCount: 1}"),
                moves(whiteFirst).answers("{moves: 'e3', toMove: 'black'}"),
                json("{%s, toMove: 'white', moves: '%s'}".formatted(corner, whiteFirst))
                        .refused(400, "invalid-field", "{field: 'board'}"),
                json("{%s}".formatted(corner))
                        .answers("{toMove: 'white', basis: 'only-mover', start: {toMove: 'white'}}"),
                raw("yukiko\n" + TurnCases.SECOND_SAMPLE).answers("{next: 'oda', basis: 'disc-count', moves: ''}"),
                raw(TurnCases.SECOND_SAMPLE.replace(' ', '\n') + "\ne3 f5")
                        .answers("{moves: 'e3f5', basis: 'disc-count', start: {toMove: 'white'}}"),
                raw(TurnCases.START.replace(" ", "") + " O E3F5").answers("{moves: 'e3f5', basis: 'record'}"),
                raw(TurnCases.START + " O;E3").answers("{moves: 'e3'}"),
                raw(TurnCases.START + " O; E3:+0; F4:+0;").answers("{moves: '', toMove: 'white'}"),
                raw("8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1 e3 f5").answers("{moves: 'e3f5'}"),
                raw(TurnCases.START + " O\nMoves: e3 f5").answers("{moves: 'e3f5'}"),
                raw(SHORTEST + " Result: 13-0").answers("{record: {resultAgrees: true}}"),
                raw("Result: 1-0\n" + SHORTEST + "\nWinner: white\nScore: 13-0")
                        .answers("{record: {result: 'white', resultAgrees: false}}"),
                raw(TurnCases.START + "\ne3").withQuery("toMove=white").answers("{basis: 'record', toMove: 'black'}"),
                raw(TurnCases.START + " X;")
                        .withQuery("toMove=white")
                        .refused(400, "invalid-field", "{field: 'toMove'}"),
                raw("[Black \"Ann\"] [Result \"0-1\"] 1. " + SHORTEST)
                        .answers(
                                "{record: {format: 'pgn', blackName: 'Ann', whiteName: null, result: '0-1', resultAgrees: false}}"),
                raw("f5 1-0").answers("{record: {format: 'transcript', result: '1-0', resultAgrees: null}}"),
                json("{toMove: 'white'}").refused(400, "missing-field", "{field: 'board'}"));
    }

    private static Stream<Case> refusals() {
        return Stream.of(
                moves("f5d6a1c3")
                        .refused(
                                422,
                                "illegal-move",
                                "{moveNumber: 3, move: 'a1', legalMoves: ['c3', 'c4', 'c5', 'c6', 'c7'], detail: '~flips nothing'}"),
                moves("f5f5").refused(422, "illegal-move", "{detail: '~taken'}"),
                moves("(;GM[Othello]B[f5]B[d6];)").refused(422, "illegal-move", "{detail: '~written for black'}"),
                moves("f5i9").refused(422, "unreadable", "{field: 'moves', detail: '~i9'}"),
                moves("hello").refused(422, "unreadable", "{detail: '~hello'}"),
                json("{moves: ['f5d6']}").refused(422, "unreadable", "{detail: '~Item 1'}"),
                moves("1. f5 d6 *\\n1. f5 f6 *").refused(422, "unreadable", "{detail: '~audit'}"),
                moves("(;GM[Othello]BO[10 ----];)").refused(422, "unreadable", "{detail: '~size is 10'}"),
                json(Trees.array("{moves: '" + SHORTEST + "', includeSteps: true}", 4_000))
                        .overTheNetwork()
                        .refused(413, "too-large", "{detail: '~answer'}"));
    }

    private static Request moves(String moves) {
        return json("{moves: '" + moves + "'}");
    }

    private static Request json(String request) {
        return Request.json(REVERSI, "replay", request);
    }

    private static Request raw(String body) {
        return Request.raw(REVERSI, "replay", body);
    }
}
