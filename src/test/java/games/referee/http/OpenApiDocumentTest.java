package games.referee.http;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.core.Operation;
import games.referee.support.Echo;
import org.eclipse.microprofile.openapi.models.PathItem;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;
import org.junit.jupiter.api.Test;

class OpenApiDocumentTest {

    @Test
    void aFieldOfTheCommandLineIsNoParameter() {
        PathItem path = new OpenApiDocument().pathOf(Echo.ROUTE);

        assertThat(path.getPOST().getParameters()).map(Parameter::getName).containsExactly("word");
        assertThat(path.getGET().getParameters()).map(Parameter::getName).containsExactly("word");
    }

    @Test
    void aFieldOfTheCommandLineIsInNoSchema() {
        Schemas schemas = new Schemas();
        Operation<?, ?> echo = Echo.FUNCTION.named("echo");

        schemas.of(echo.request(), Schemas.Use.REQUEST);
        schemas.itemOf(echo);

        assertThat(schemas.named().get("EchoRequest").getProperties()).containsOnlyKeys("word");
        assertThat(schemas.named().get("EchoItem").getProperties()).containsOnlyKeys("op", "word");
    }
}
