package games.referee.lambda;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.Judge;
import io.quarkus.amazon.lambda.runtime.FunctionError;
import io.quarkus.funqy.Funq;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;

/** One image holds both; {@code QUARKUS_FUNQY_EXPORT} picks one when it starts. */
// Funqy leaves this out, and without it the first failed invocation would end a native function's poll loop.
@RegisterForReflection(targets = FunctionError.class)
public class Functions {

    @Funq
    public Uni<JsonNode> rpsls(Event event) {
        return Uni.createFrom().item(event.answer(Judge.RPSLS));
    }

    @Funq
    public Uni<JsonNode> reversi(Event event) {
        return Uni.createFrom().item(event.answer(Judge.REVERSI));
    }
}
