package games.referee.dev;

import io.quarkus.amazon.lambda.runtime.AmazonLambdaApi;
import io.quarkus.amazon.lambda.runtime.MockEventServer;
import io.quarkus.arc.profile.IfBuildProfile;
import io.quarkus.runtime.LaunchMode;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.net.URI;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Starts the mock Lambda endpoint where the function polls. Left to Quarkus, it would listen on every interface. */
@Singleton
@IfBuildProfile(anyOf = {"dev", "test"})
class MockLambda {
    /** A hot reload forgets every static field, but not a system property. */
    private static final String STARTED = "games.referee.dev.mock-lambda-started";

    private final URI address;
    private @Nullable MockEventServer forThisTest;

    MockLambda(@ConfigProperty(name = AmazonLambdaApi.QUARKUS_INTERNAL_AWS_LAMBDA_TEST_API) String polled) {
        address = URI.create(AmazonLambdaApi.API_PROTOCOL + polled);
    }

    /** The router is made before the function first polls, which the event of the start-up is not. */
    void start(@Observes Router starting) {
        if (LaunchMode.current() == LaunchMode.TEST) {
            forThisTest = Server.startAt(address);
        } else if (!Boolean.getBoolean(STARTED)) {
            // It outlives each reload, since the event that sets one off waits in its queue meanwhile.
            Server.startAt(address);
            System.setProperty(STARTED, "true");
        }
    }

    @PreDestroy
    void stop() throws IOException {
        if (forThisTest != null) {
            forThisTest.close();
        }
    }

    private static final class Server extends MockEventServer {
        private final Vertx ownVertx = Vertx.vertx();
        private final URI address;

        private Server(URI address) {
            this.address = address;
        }

        static Server startAt(URI address) {
            Server server = new Server(address);
            server.start(address.getPort());
            return server;
        }

        /** The only step between making the HTTP server and listening that a subclass has a say in. */
        @Override
        public void setupRoutes() {
            httpServer = ownVertx.createHttpServer(
                    new HttpServerOptions().setHost(address.getHost()).setPort(address.getPort()));
            super.setupRoutes();
        }

        @Override
        public void close() throws IOException {
            super.close();
            ownVertx.close();
        }
    }
}
