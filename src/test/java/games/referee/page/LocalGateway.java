package games.referee.page;

import static games.referee.api.Judge.REVERSI;
import static games.referee.api.Judge.RPSLS;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import games.referee.api.Judge;
import games.referee.support.Emulator;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Base64;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** A stand-in for API Gateway on loopback, in front of both native functions, with the template's routes. */
final class LocalGateway implements AutoCloseable {
    private final Map<Judge, Emulator> functions = new EnumMap<>(Judge.class);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;

    LocalGateway() throws IOException, InterruptedException {
        for (Judge judge : Judge.values()) {
            functions.put(judge, Emulator.start(judge));
        }
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::forward);
        server.setExecutor(threads);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void forward(HttpExchange exchange) throws IOException {
        URI uri = exchange.getRequestURI();
        ObjectNode event = JsonNodeFactory.instance
                .objectNode()
                .put("rawPath", uri.getRawPath())
                .put("rawQueryString", uri.getRawQuery())
                .put(
                        "body",
                        Base64.getEncoder()
                                .encodeToString(exchange.getRequestBody().readAllBytes()))
                .put("isBase64Encoded", true);
        event.putObject("requestContext")
                .put("stage", "$default")
                .putObject("http")
                .put("method", exchange.getRequestMethod());
        exchange.getRequestHeaders()
                .forEach((name, values) ->
                        event.withObjectProperty("headers").put(name.toLowerCase(Locale.ROOT), values.get(0)));
        Emulator function = functions.get(uri.getRawPath().startsWith("/v1/reversi/") ? REVERSI : RPSLS);
        JsonNode response;
        // The emulator takes one invocation at a time.
        synchronized (function) {
            response = function.lambda().invoke(event.toString());
        }
        String text = response.get("body").textValue();
        byte[] body = response.get("isBase64Encoded").booleanValue()
                ? Base64.getDecoder().decode(text)
                : text.getBytes(UTF_8);
        response.get("headers")
                .properties()
                .forEach(header -> exchange.getResponseHeaders()
                        .set(header.getKey(), header.getValue().asText()));
        exchange.sendResponseHeaders(response.get("statusCode").intValue(), body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
        functions.values().forEach(Emulator::close);
    }
}
