package games.referee.fuzz;

import static games.referee.api.Judge.REVERSI;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.Judge;
import games.referee.api.core.RawBody;
import games.referee.api.core.Route;
import games.referee.contract.GatewayDoor;
import games.referee.contract.Request;
import games.referee.contract.SampleCases;
import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.Writers;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** What the fuzzer's bytes are taken for, and the requests that carry them there. All follow the table of operations. */
enum Parser {
    /** The first byte picks the route. The first line is the query, and the rest is the body. */
    BODIES {
        @Override
        List<Request> requests(byte[] input) {
            String[] parts = new String(input, ISO_8859_1).split("\n", 2);
            if (parts.length < 2 || parts[0].isEmpty()) {
                return List.of();
            }
            Route route = ROUTES.get(Math.floorMod(input[0] - 'A', ROUTES.size()));
            return List.of(requestTo(route, parts[1].getBytes(ISO_8859_1)).withQuery(parts[0].substring(1)));
        }

        @Override
        Optional<byte[]> seed(Request request) {
            return request.route()
                    .map(route -> (char) ('A' + ROUTES.indexOf(route)) + request.query() + "\n"
                            + new String(request.body(), ISO_8859_1))
                    .map(seed -> seed.getBytes(ISO_8859_1));
        }
    },

    BOARDS("input", "board"),
    RECORDS("moves", "base64"),

    /** Only read, and not judged or drawn, which is many times as quick. */
    FILES {
        @Override
        List<Request> requests(byte[] input) {
            return List.of(
                    Request.raw(REVERSI, "audit", input),
                    Request.raw(REVERSI, "replay", input),
                    Request.raw(REVERSI, "convert", input)
                            .withQuery("skipFaulty=true&to="
                                    + List.of(Export.values()).get(input.length % Export.values().length)));
        }

        @Override
        Optional<byte[]> seed(Request request) {
            return RECORDS.seed(request);
        }
    },
    /** The bytes are a workbook's first sheet, since no change to a packed file gets past its checksum. */
    WORKBOOKS {
        @Override
        List<Request> requests(byte[] input) {
            Map<String, byte[]> parts = Writers.partsOf(WORKBOOK);
            parts.put(SHEET, input);
            return List.of(Request.raw(REVERSI, "audit", Writers.zip(parts)));
        }

        @Override
        Optional<byte[]> seed(Request request) {
            return Optional.of(WORKBOOK)
                    .filter(file -> Arrays.equals(file, request.body()))
                    .map(file -> Writers.partsOf(file).get(SHEET));
        }
    },
    /** The bytes are a whole payload, so no request carries them. */
    EVENTS {
        @Override
        Optional<byte[]> seed(Request request) {
            GatewayDoor.Style[] styles = GatewayDoor.Style.values();
            return Optional.of(GatewayDoor.event(request, styles[request.body().length % styles.length])
                    .toString()
                    .getBytes(UTF_8));
        }
    };

    private static final List<Route> ROUTES = Judge.routes();
    private static final byte[] WORKBOOK = SampleCases.read("club.xlsx");
    private static final String SHEET = "xl/worksheets/sheet1.xml";

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> rawFields;

    /** The bytes are the raw body of each operation that takes it as one of these fields. */
    Parser(String... rawFields) {
        this.rawFields = List.of(rawFields);
    }

    List<Request> requests(byte[] input) {
        return ROUTES.stream()
                .filter(this::feeds)
                .map(route -> requestTo(route, input))
                .toList();
    }

    /** An input to start from, if this request of the contract's cases makes one. */
    Optional<byte[]> seed(Request request) {
        return request.route().filter(this::feeds).map(route -> request.body());
    }

    static Parser named(String name) {
        return valueOf(name.toUpperCase(Locale.ROOT));
    }

    Path corpus() {
        return Path.of("target/fuzz", name().toLowerCase(Locale.ROOT));
    }

    private boolean feeds(Route route) {
        RawBody raw = route.operation() == null ? null : route.operation().rawBody();
        return raw != null && rawFields.contains(raw.field());
    }

    private static Request requestTo(Route route, byte[] body) {
        return Request.raw(Judge.valueOf(route.function().name().toUpperCase(Locale.ROOT)), route.name(), body);
    }
}
