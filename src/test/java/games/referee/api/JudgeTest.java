package games.referee.api;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.core.Route;
import org.junit.jupiter.api.Test;

class JudgeTest {

    @Test
    void theRoutesThatSearchAreThoseThatTakeABudget() {
        assertThat(Judge.routes())
                .allMatch(route -> route.searches() == takesABudget(route))
                .filteredOn(Route::searches)
                .map(Route::name)
                .containsExactly("reconstruct", "evaluate", "review", "repair", "batch");
    }

    private static boolean takesABudget(Route route) {
        return route.operations().stream()
                .flatMap(operation -> operation.request().fields().stream())
                .anyMatch(field -> field.name().equals("budgetMs"));
    }
}
