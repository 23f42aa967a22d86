package games.referee.lambda;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.Judge;
import io.quarkus.funqy.Funq;
import io.smallrye.mutiny.Uni;

/** One image holds both; {@code QUARKUS_FUNQY_EXPORT} picks one when it starts. */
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
