package games.referee.fuzz;

import static games.referee.api.Judge.REVERSI;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.Operation;
import games.referee.api.Operations;
import games.referee.contract.GatewayDoor;
import games.referee.contract.Request;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** What the fuzzer's bytes are taken for, and the requests that carry them there. */
enum Parser {
    /** The first byte picks the operation. The first line is the query, and the rest is the body. */
    BODIES {
        @Override
        List<Request> requests(byte[] input) {
            String[] parts = new String(input, ISO_8859_1).split("\n", 2);
            if (parts.length < 2 || parts[0].isEmpty()) {
                return List.of();
            }
            Operation<?, ?> operation = Operations.ALL.get(input[0] & 7);
            String query = parts[0].substring(1) + (operation.name().equals("reconstruct") ? "&" + HURRY : "");
            return List.of(Request.raw(operation.judge(), operation.name(), parts[1].getBytes(ISO_8859_1))
                    .withQuery(query));
        }

        @Override
        Optional<byte[]> seed(Request request) {
            return IntStream.range(0, Operations.ALL.size())
                    .filter(index -> Operations.ALL.get(index).route().equals(request.path()))
                    .mapToObj(index -> index + request.query() + "\n" + new String(request.body(), ISO_8859_1))
                    .map(seed -> seed.getBytes(ISO_8859_1))
                    .findFirst();
        }
    },
    BOARDS {
        @Override
        List<Request> requests(byte[] input) {
            return List.of(
                    Request.raw(REVERSI, "turn", input),
                    Request.raw(REVERSI, "reconstruct", input).withQuery(HURRY));
        }

        @Override
        Optional<byte[]> seed(Request request) {
            return bodyFor(request, "turn", "reconstruct");
        }
    },
    RECORDS {
        @Override
        List<Request> requests(byte[] input) {
            return List.of(Request.raw(REVERSI, "audit", input), Request.raw(REVERSI, "replay", input));
        }

        @Override
        Optional<byte[]> seed(Request request) {
            return bodyFor(request, "audit", "replay");
        }
    },
    /** The bytes are a whole payload, so no request carries them. */
    EVENTS {
        @Override
        List<Request> requests(byte[] input) {
            return List.of();
        }

        @Override
        Optional<byte[]> seed(Request request) {
            GatewayDoor.Style[] styles = GatewayDoor.Style.values();
            return Optional.of(request)
                    .filter(quick -> !quick.op().equals("reconstruct"))
                    .map(quick -> GatewayDoor.event(quick, styles[quick.body().length % styles.length]))
                    .map(event -> event.toString().getBytes(UTF_8));
        }
    };

    private static final String HURRY = "budgetMs=1";

    abstract List<Request> requests(byte[] input);

    /** An input to start from, if this request of the contract's cases makes one. */
    abstract Optional<byte[]> seed(Request request);

    static Parser named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    Path corpus() {
        return Path.of("target/fuzz", name().toLowerCase(Locale.ROOT));
    }

    private static Optional<byte[]> bodyFor(Request request, String... operations) {
        return List.of(operations).contains(request.op()) ? Optional.of(request.body()) : Optional.empty();
    }
}
