package games.referee.doors;

import static org.assertj.core.api.Assertions.assertThat;

import games.referee.api.Judge;
import games.referee.contract.Contract;
import games.referee.support.Http;
import games.referee.support.Lambda;
import games.referee.support.Sockets;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@QuarkusTest
class RpslsFunctionTest {

    @Test
    @EnabledOnOs(OS.LINUX)
    void theTestsListenOnLoopbackOnly() throws IOException {
        assertThat(Sockets.listenedOnBy(List.of(ProcessHandle.current())))
                .anyMatch(socket -> socket.getPort() == RestAssured.port)
                .allMatch(socket -> socket.getAddress().isLoopbackAddress());
    }

    @TestFactory
    Stream<DynamicNode> contract() {
        return Contract.WIRE.at(Judge.RPSLS, new Lambda(Http.JDK, "http://127.0.0.1:" + RestAssured.port));
    }
}
