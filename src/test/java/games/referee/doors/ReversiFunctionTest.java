package games.referee.doors;

import games.referee.api.Judge;
import games.referee.contract.Contract;
import games.referee.support.Http;
import games.referee.support.Lambda;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import io.restassured.RestAssured;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

@QuarkusTest
@TestProfile(ReversiFunctionTest.Exported.class)
class ReversiFunctionTest {

    public static final class Exported implements QuarkusTestProfile {
        @Override
        public Map<String, String> getConfigOverrides() {
            return Map.of("quarkus.funqy.export", "reversi");
        }
    }

    @TestFactory
    Stream<DynamicNode> contract() {
        return Contract.WIRE.at(Judge.REVERSI, new Lambda(Http.JDK, "http://127.0.0.1:" + RestAssured.port));
    }
}
