package games.referee.contract;

import static games.referee.api.Judge.REVERSI;
import static org.assertj.core.api.Assertions.assertThat;

import games.referee.reversi.Board;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.notation.GameFile;
import java.util.stream.Stream;

public final class ReconstructCases {
    /** After f5f6e6f4g6d6g4f7e8h6h5f8h7h3g8c6: the disc count says black, who has moves, yet white is to move. */
    public static final String AFTER_A_PASS = "........ ........ .......w ...wwww. ...www.b ..bbbbbb .....w.b ....bbb.";

    /** Neither found nor refuted within the largest budget. */
    public static final String UNDECIDED = "bwwwwwbb wwwwwbww bbbwwbbw wbwwbbwb wwbbwwwb wwbbbww. wbbw.wbw .bww.bbb";

    private static final String THIRD_SAMPLE =
            "........ ....w... ..wwww.. ..wbww.. ..bbbwb. .b.bb.w. ........ ........";
    private static final String AFTER_C4 = "........ ........ ........ ..bbb... ...bw... ........ ........ ........";
    private static final String WIPE_OUT = "........ ........ ....b... ...bbb.. ..bbbbb. ...bbb.. ....b... ........";
    private static final String STUCK_DISC = "........ ........ ........ ..wbb... ...bw... ........ ........ ........";

    private static final String PROVED =
            "reachability: 'unreachable', moves: null, passCount: null, toMove: null, next: null";

    private ReconstructCases() {}

    static Stream<Case> all() {
        return Stream.of(games(), proofs(), budgets(), refusals()).flatMap(cases -> cases);
    }

    private static Stream<Case> games() {
        Board full = RandomGames.whole(1).end().board();
        return Stream.of(
                reaches(
                        AFTER_A_PASS,
                        "toMove: 'white'",
                        "{toMove: 'white', next: 'white', passCount: 1, reason: null}"),
                reaches(
                        THIRD_SAMPLE,
                        "allowPasses: false, blackName: 'yukiko'",
                        "{toMove: 'black', next: 'yukiko', passCount: 0}"),
                reaches(TurnCases.START, "", "{moves: '', toMove: 'black', otherSide: 'unreachable'}"),
                reaches(AFTER_C4, "", "{moves: 'c4', toMove: 'white', otherSide: 'unreachable'}"),
                reaches(WIPE_OUT, "toMove: 'black'", "{toMove: null, next: null, otherSide: null}"),
                reaches(String.join("/", Diagrams.rows(full)), "", "{toMove: null}"),
                Request.raw(REVERSI, "reconstruct", AFTER_C4.replace(" ", "\r\n"))
                        .withQuery("blackName=oda&allowPasses=false&budgetMs=10000")
                        .answers("{moves: 'c4', next: 'yukiko'}"),
                Request.raw(REVERSI, "reconstruct", "yukiko\n" + AFTER_C4)
                        .withQuery("budgetMs=10000")
                        .answers("{moves: 'c4', next: 'oda'}"),
                Request.raw(REVERSI, "reconstruct", AFTER_C4.replace(" ", "") + " b;")
                        .answers("{reachability: 'unreachable', reason: '~black to move'}"));
    }

    private static Stream<Case> proofs() {
        return Stream.of(
                refutes("b" + TurnCases.START.substring(1), "", "reason: '~a1', otherSide: null"),
                refutes(STUCK_DISC, "toMove: 'black'", "reason: '~c4', otherSide: 'unreachable'"),
                refutes(TurnCases.START, "toMove: 'white'", "reason: '~start', otherSide: 'unknown'"),
                refutes(
                        TurnCases.START.replace("wb", "xx").replace("bw", "wb").replace("xx", "bw"),
                        "",
                        "reason: '~start'"),
                refutes(AFTER_A_PASS, "toMove: 'white', allowPasses: false", "reason: '~without passes'"));
    }

    private static Stream<Case> budgets() {
        String full = String.join("/", Diagrams.rows(RandomGames.whole(2).end().board()));
        return Stream.of(
                request("{board: '%s', budgetMs: 20}".formatted(UNDECIDED))
                        .answers("{reachability: 'unknown', moves: null, passCount: null, toMove: null, reason: null}"),
                request("{board: '%s', budgetMs: 0}".formatted(full))
                        .refused(400, "invalid-field", "{field: 'budgetMs'}"),
                request("{board: '%s', budgetMs: 10001}".formatted(full))
                        .overTheNetwork()
                        .refused(400, "invalid-field", "{detail: '~10000'}"),
                request("[{board: '%s'}, {}, {board: '%s'}]".formatted(AFTER_C4, STUCK_DISC))
                        .answers("[{moves: 'c4'}, {error: {code: 'missing-field'}}, {reachability: 'unreachable'}]"));
    }

    private static Stream<Case> refusals() {
        return Stream.of(
                request("{}").refused(400, "missing-field", "{field: 'board'}"),
                request("{board: '%s'}".formatted(AFTER_C4.substring(1)))
                        .refused(422, "unreadable", "{detail: '~row 1'}"),
                request("{board: '%s', allowPasses: 'no'}".formatted(AFTER_C4))
                        .refused(400, "invalid-field", "{field: 'allowPasses'}"));
    }

    /** Expects these fields, and a game that really ends on the board. */
    private static Case reaches(String board, String options, String fields) {
        Case answered = about(board, options).answers(fields);
        return new Case(answered.request(), answered.check().andThen(reply -> {
            assertThat(reply.json().path("reachability").asText()).isEqualTo("reachable");
            Game game = GameFile.readOne(reply.json().get("moves").textValue())
                    .game()
                    .play()
                    .orElseThrow();
            assertThat(game.end().board()).isEqualTo(Diagrams.read(board).board());
            assertThat(game.end().toMove().map(Color::toString).orElse(null))
                    .isEqualTo(reply.json().get("toMove").textValue());
        }));
    }

    private static Case refutes(String board, String options, String fields) {
        return about(board, options).answers("{" + PROVED + ", " + fields + "}");
    }

    /** With the largest budget, so that a slow machine changes no answer. */
    private static Request about(String board, String options) {
        return request("{board: '%s', budgetMs: 10000%s}".formatted(board, options.isEmpty() ? "" : ", " + options));
    }

    private static Request request(String json) {
        return Request.json(REVERSI, "reconstruct", json);
    }
}
