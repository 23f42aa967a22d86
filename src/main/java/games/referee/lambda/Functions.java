package games.referee.lambda;

import com.fasterxml.jackson.databind.JsonNode;
import games.referee.api.Judge;
import games.referee.api.core.Dispatcher;
import games.referee.api.core.Limits;
import io.quarkus.amazon.lambda.runtime.FunctionError;
import io.quarkus.funqy.Funq;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.ConfigProvider;

/** One image holds both; {@code QUARKUS_FUNQY_EXPORT} picks one when it starts. */
// Funqy leaves this out, and without it the first failed invocation would end a native function's poll loop.
@RegisterForReflection(targets = FunctionError.class)
@Singleton
public class Functions {
    private final Dispatcher dispatcher;

    Functions() {
        String budget =
                ConfigProvider.getConfig().getConfigValue(Limits.BUDGET_SETTING).getValue();
        dispatcher = new Dispatcher(Limits.NETWORK.withBudgetSetting(budget));
    }

    @Funq
    public Uni<JsonNode> rpsls(Event event) {
        return Uni.createFrom().item(event.answer(Judge.RPSLS.function(), dispatcher));
    }

    @Funq
    public Uni<JsonNode> reversi(Event event) {
        return Uni.createFrom().item(event.answer(Judge.REVERSI.function(), dispatcher));
    }
}
