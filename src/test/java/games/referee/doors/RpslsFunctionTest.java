package games.referee.doors;

import games.referee.api.Judge;
import games.referee.contract.Contract;
import games.referee.support.Http;
import games.referee.support.Lambda;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

@QuarkusTest
class RpslsFunctionTest {

    @TestFactory
    Stream<DynamicNode> contract() {
        return Contract.WHOLE.at(Judge.RPSLS, new Lambda(Http.JDK, "http://127.0.0.1:" + RestAssured.port));
    }
}
