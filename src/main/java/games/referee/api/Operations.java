package games.referee.api;

import static games.referee.api.Judge.REVERSI;
import static games.referee.api.Judge.RPSLS;
import static games.referee.api.Operation.Trait.DEFAULT;
import static java.util.stream.Collectors.joining;

import games.referee.api.json.RecordShape;
import games.referee.api.problem.ProblemCode;
import games.referee.api.reversi.PositionAnswer;
import games.referee.api.reversi.TurnRequest;
import games.referee.api.rpsls.RoundAnswer;
import games.referee.api.rpsls.RoundRequest;
import games.referee.reversi.notation.Text;
import java.util.List;
import java.util.Set;

/** The one table of operations, from which every door and the OpenAPI document are served. */
public final class Operations {

    public static final List<Operation<?, ?>> ALL = List.of(
            new Operation<>(
                    RPSLS,
                    "round",
                    "Who wins one round",
                    RecordShape.of(RoundRequest.class),
                    RecordShape.of(RoundAnswer.class),
                    RoundRequest::answer,
                    "{\"player1\": \"Spock\", \"player2\": \"paper\"}",
                    RawBody.problemInput("Spock paper", RoundAnswer::verdict),
                    Set.of(DEFAULT)),
            new Operation<>(
                    REVERSI,
                    "turn",
                    "Whose turn it is on a board",
                    RecordShape.of(TurnRequest.class),
                    RecordShape.of(PositionAnswer.class),
                    TurnRequest::answer,
                    "{\"board\": \"......../......../......../..bbb.../...bw.../......../......../........\"}",
                    RawBody.problemInput(
                            "oda ........ ........ ........ ...wb... ...bw... ........ ........ ........",
                            PositionAnswer::nextOrGameOver),
                    Set.of(DEFAULT)));

    private Operations() {}

    public static List<Operation<?, ?>> of(Judge judge) {
        return ALL.stream().filter(operation -> operation.judge() == judge).toList();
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
