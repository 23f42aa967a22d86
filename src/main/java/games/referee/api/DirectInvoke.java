package games.referee.api;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.json.Json;
import games.referee.api.problem.Failure;
import games.referee.api.problem.Problem;
import games.referee.api.problem.Refusal;
import java.util.Map;

/** The contract for a payload that is sent straight to a function. */
public final class DirectInvoke {

    private DirectInvoke() {}

    /** The JSON to return. Bad input is a value too, so that Lambda does not retry it; only a bug throws. */
    public static String answer(Judge judge, JsonNode payload) {
        Call call = new Call(op -> op == null ? Operations.defaultOf(judge) : Operations.named(judge, op), Map.of());
        try {
            return call.answer(payload);
        } catch (Refusal refusal) {
            return refuse(refusal.problem());
        }
    }

    public static String refuse(Problem problem) {
        return Json.write(new Failure(problem));
    }
}
