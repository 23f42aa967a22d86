package games.referee.api;

import static games.referee.api.Judge.REVERSI;
import static games.referee.api.Judge.RPSLS;
import static games.referee.api.Operation.Trait.DEFAULT;
import static games.referee.api.Operation.Trait.GET;
import static games.referee.api.Operation.Trait.LONG;
import static java.util.stream.Collectors.joining;

import games.referee.api.json.RecordShape;
import games.referee.api.problem.ProblemCode;
import games.referee.api.reversi.AuditAnswer;
import games.referee.api.reversi.AuditRequest;
import games.referee.api.reversi.PositionAnswer;
import games.referee.api.reversi.ReconstructAnswer;
import games.referee.api.reversi.ReconstructRequest;
import games.referee.api.reversi.ReplayAnswer;
import games.referee.api.reversi.ReplayRequest;
import games.referee.api.reversi.TurnRequest;
import games.referee.api.rpsls.MatchAnswer;
import games.referee.api.rpsls.MatchRequest;
import games.referee.api.rpsls.PlayRequest;
import games.referee.api.rpsls.RoundAnswer;
import games.referee.api.rpsls.RoundRequest;
import games.referee.api.rpsls.RulesAnswer;
import games.referee.api.rpsls.RulesRequest;
import games.referee.reversi.notation.Text;
import games.referee.reversi.retro.Deadline;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The one table of operations, from which every door and the OpenAPI document are served. */
public final class Operations {

    public static final List<Operation<?, ?>> ALL = List.of(
            new Operation<>(
                    RPSLS,
                    "round",
                    "Who wins one round",
                    RecordShape.of(RoundRequest.class),
                    RecordShape.of(RoundAnswer.class),
                    untimed(RoundRequest::answer),
                    "{\"player1\": \"Spock\", \"player2\": \"paper\"}",
                    RawBody.problemInput("Spock paper", RoundAnswer::verdict),
                    Set.of(DEFAULT)),
            new Operation<>(
                    RPSLS,
                    "match",
                    "Who wins a match of several rounds",
                    RecordShape.of(MatchRequest.class),
                    RecordShape.of(MatchAnswer.class),
                    untimed(MatchRequest::answer),
                    "{\"rounds\": [{\"player1\": \"rock\", \"player2\": \"lizard\"}], \"firstTo\": 2}",
                    null,
                    Set.of()),
            new Operation<>(
                    RPSLS,
                    "play",
                    "One round against a random gesture",
                    RecordShape.of(PlayRequest.class),
                    RecordShape.of(RoundAnswer.class),
                    untimed(PlayRequest::answer),
                    "{\"player1\": \"lizard\"}",
                    null,
                    Set.of()),
            new Operation<>(
                    RPSLS,
                    "rules",
                    "The gestures and the ten rules",
                    RecordShape.of(RulesRequest.class),
                    RecordShape.of(RulesAnswer.class),
                    untimed(RulesRequest::answer),
                    "{\"lang\": \"nl\"}",
                    null,
                    Set.of(GET)),
            new Operation<>(
                    REVERSI,
                    "turn",
                    "Whose turn it is on a board",
                    RecordShape.of(TurnRequest.class),
                    RecordShape.of(PositionAnswer.class),
                    untimed(TurnRequest::answer),
                    "{\"board\": \"......../......../......../..bbb.../...bw.../......../......../........\"}",
                    RawBody.problemInput(
                            "oda ........ ........ ........ ...wb... ...bw... ........ ........ ........",
                            PositionAnswer::nextOrGameOver),
                    Set.of(DEFAULT)),
            new Operation<>(
                    REVERSI,
                    "replay",
                    "Plays one game by the rules",
                    RecordShape.of(ReplayRequest.class),
                    RecordShape.of(ReplayAnswer.class),
                    untimed(ReplayRequest::answer),
                    "{\"moves\": \"f5d6c3\"}",
                    RawBody.text("moves", "f5d6c3"),
                    Set.of()),
            new Operation<>(
                    REVERSI,
                    "audit",
                    "Checks every game in a file",
                    RecordShape.of(AuditRequest.class),
                    RecordShape.of(AuditAnswer.class),
                    untimed(AuditRequest::answer),
                    "{\"text\": \"e6f4e3f6g5d6e7f5c5 40-24\\nf5d6a1\\nf5f6\"}",
                    RawBody.file("base64", "f5d6c3\nf5d6a1\n"),
                    Set.of(LONG)),
            new Operation<>(
                    REVERSI,
                    "reconstruct",
                    "Finds a game that reaches a board, or proves that none does",
                    RecordShape.of(ReconstructRequest.class),
                    RecordShape.of(ReconstructAnswer.class),
                    ReconstructRequest::answer,
                    "{\"board\": \"......../......../.......w/...wwww./...www.b/..bbbbbb/.....w.b/....bbb.\", \"toMove\": \"white\"}",
                    RawBody.text("board", "........ ....w... ..wwww.. ..wbww.. ..bbbwb. .b.bb.w. ........ ........"),
                    Set.of(LONG)));

    private static final Map<Judge, List<Operation<?, ?>>> BY_JUDGE =
            ALL.stream().collect(Collectors.groupingBy(Operation::judge, Collectors.toUnmodifiableList()));

    private Operations() {}

    private static <Q, A> BiFunction<Q, Deadline, A> untimed(Function<Q, A> handler) {
        return (request, deadline) -> handler.apply(request);
    }

    public static List<Operation<?, ?>> of(Judge judge) {
        return BY_JUDGE.getOrDefault(judge, List.of());
    }

    static Operation<?, ?> defaultOf(Judge judge) {
        return of(judge).stream()
                .filter(operation -> operation.is(DEFAULT))
                .findFirst()
                .orElseThrow();
    }

    static Operation<?, ?> named(Judge judge, String name) {
        return of(judge).stream()
                .filter(operation -> operation.name().equals(name))
                .findFirst()
                .orElseThrow(() -> ProblemCode.UNKNOWN_OPERATION.refusal(
                        "op",
                        judge.functionName() + " has no operation " + Text.quote(name) + "; it has "
                                + of(judge).stream().map(Operation::name).collect(joining(", ")) + "."));
    }

    static Operation<?, ?> routed(List<Operation<?, ?>> served, String path) {
        return served.stream()
                .filter(operation -> operation.route().equals(path))
                .findFirst()
                .orElseThrow(() -> ProblemCode.UNKNOWN_OPERATION.refusal(
                        "There is no route " + Text.quote(path) + "; the routes here are "
                                + served.stream().map(Operation::route).collect(joining(", ")) + "."));
    }
}
