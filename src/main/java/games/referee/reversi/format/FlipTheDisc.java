package games.referee.reversi.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.MoveRun;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.ImposedOpening;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.Places;
import games.referee.reversi.record.Tournament;
import games.referee.reversi.record.Tournament.Entrant;
import games.referee.reversi.record.Tournament.Stated;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A tournament as FlipTheDisc.com serves it. All of this is inferred from six of its files. */
public final class FlipTheDisc {
    /** In whichever order its fields are saved, one of these comes early. */
    private static final Pattern MARK = Pattern.compile("\"(?:players_list|roundNames)\"\\s*+:\\s*+\\[");

    private static final int TELLING_LENGTH = 8192;
    private static final String NOBODY = "-1";
    private static final int SQUARES = 64;

    private final JsonNode info;
    private final boolean isXot;
    private final Tournament tournament;
    private final Map<String, Place.Span> places;
    private final Sink sink;

    /** Apart, so that other formats do not wait for Jackson. */
    private static final class Parser {
        /** About 10,000 games, whose tree fits a small heap. */
        private static final int MOST_TOKENS = 500_000;

        private static final int DEPTH_OF_A_PLAYER = 6;
        private static final List<String> PLACED = List.of("transcript", "score", "result");

        private static final ObjectReader TREES = JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxTokenCount(MOST_TOKENS)
                                .build())
                        .build())
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .build()
                .reader();

        /** Notes where each game's moves and result stand, by their JSON pointers. */
        static JsonNode parse(String file, Map<String, Place.Span> places) {
            String text = Text.strip(file);
            int offset = Text.skipBlanks(file, 0);
            try (JsonParser json = TREES.createParser(text)) {
                for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                    if (token.isScalarValue()
                            && json.getParsingContext().getNestingDepth() == DEPTH_OF_A_PLAYER
                            && PLACED.contains(String.valueOf(json.currentName()))) {
                        int from = (int) json.currentTokenLocation().getCharOffset();
                        int length = json.getText().length();
                        int to = token == JsonToken.VALUE_STRING
                                ? (int) json.currentLocation().getCharOffset()
                                : from + length;
                        places.put(
                                json.getParsingContext().pathAsPointer().toString(),
                                new Place.Span(offset + from, offset + to));
                    }
                }
                return TREES.readTree(text);
            } catch (StreamConstraintsException e) {
                throw new UnreadableException("This JSON is too large or too deep for one tournament of FlipTheDisc.");
            } catch (JsonProcessingException e) {
                throw new UnreadableException("FlipTheDisc's JSON is broken or cut short at "
                        + (e.getLocation() == null ? "its end" : e.getLocation().offsetDescription())
                        + ". Save it again, with one tournament in each file.");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private FlipTheDisc(JsonNode info, Map<String, Place.Span> places, Sink sink) {
        this.places = places;
        this.info = info;
        this.isXot = !textOf(info.path("xot")).matches("|false|0");
        this.tournament = new Tournament(Format.FLIPTHEDISC, brightwellOf(info), true);
        this.sink = sink;
    }

    public static boolean recognises(String text) {
        return MARK.matcher(text)
                .region(0, Math.min(text.length(), TELLING_LENGTH))
                .find();
    }

    public static void read(String text, Sink sink) {
        Map<String, Place.Span> places = new HashMap<>();
        JsonNode file = Parser.parse(text, places);
        FlipTheDisc reader = new FlipTheDisc(file.path("info"), places, sink);
        reader.enrol(file.path("players_list"), file.path("standings"));
        // A round's own number is that of the latest round.
        int round = 0;
        for (JsonNode each : file.path("rounds")) {
            String pointer = "/rounds/" + round++ + "/pairing/";
            int table = 0;
            for (JsonNode pairing : each.path("pairing")) {
                reader.readPairing(pairing, round, pointer + table++ + "/0/");
            }
        }
        if (reader.tournament.gameCount() == 0) {
            throw new UnreadableException("This tournament of FlipTheDisc has no result yet.");
        }
    }

    private static @Nullable Double brightwellOf(JsonNode info) {
        JsonNode stated = info.path("mbq_coef");
        if (textOf(stated).isEmpty()) {
            int rounds = info.path("rounds").asInt();
            return rounds > 0 ? (double) SQUARES / rounds : null;
        } else if (!Tournament.isACoefficient(stated.asDouble(-1))) {
            throw new UnreadableException(
                    "mbq_coef is " + Text.quote(stated.toString()) + ", which is no coefficient.");
        }
        return stated.asDouble();
    }

    private void enrol(JsonNode players, JsonNode standings) {
        Map<String, Stated> totals = new HashMap<>();
        standings
                .valueStream()
                .filter(row -> row.path("score").isNumber())
                .forEach(row -> totals.put(
                        textOf(row.path("player_id")),
                        new Stated(row.path("score").doubleValue(), null)));
        for (JsonNode player : players) {
            String id = idOf(player);
            String name = Text.strip(textOf(player.path("surname")) + " " + textOf(player.path("name")));
            boolean withdrew = player.hasNonNull("left_after_round") || player.hasNonNull("left");
            if (id.isEmpty()
                    || !tournament.enrol(new Entrant(id, name.isEmpty() ? id : name, null, withdrew, totals.get(id)))) {
                throw new UnreadableException("In players_list, " + Text.quote(name) + " has no id of their own.");
            }
        }
    }

    private void readPairing(JsonNode pairing, int round, String pointerToBlack) {
        if (pairing.isTextual()) {
            // It names the category of the play-offs below it.
            return;
        }
        Draft game = new Draft(Format.FLIPTHEDISC, 0);
        game.note(Fact.EVENT, textOf(info.path("name")));
        game.note(Fact.SITE, textOf(info.path("city")));
        game.note(Fact.DATE, textOf(info.path("start_date")));
        game.note(Fact.ROUND, round > info.path("rounds").asInt(round) ? WrittenGame.PLAY_OFF : String.valueOf(round));
        Entrant black = entrantOf(pairing.path(0), Color.BLACK, game);
        Entrant white = entrantOf(pairing.path(1), Color.WHITE, game);
        notePlaces(pointerToBlack, game);
        readResult(pairing.path(0), game);
        readMoves(textOf(pairing.path(0).path("transcript")), game);
        if (isXot && game.moves().size() > 0) {
            game.keepTag(ImposedOpening.TAG, String.valueOf(ImposedOpening.XOT_MOVES));
        }
        if (black != null && white != null && game.isEmpty() && game.isReadable() && !game.hasAResult()) {
            game.note(Fact.BLACK, black.name());
            game.note(Fact.WHITE, white.name());
            sink.skip(0, "Round " + round + ": " + black.name() + " - " + white.name(), game);
        } else {
            game.between(tournament.pair(black, white));
            sink.accept(game);
        }
    }

    private void notePlaces(String pointer, Draft game) {
        Optional.ofNullable(places.get(pointer + "transcript")).ifPresent(span -> game.movesAt(List.of(span)));
        Optional.ofNullable(places.get(pointer + "score"))
                .ifPresent(span -> game.resultAt(Places.Part.BLACK_DISCS, span));
        Optional.ofNullable(places.get(pointer + "result")).ifPresent(span -> game.resultAt(Places.Part.WINNER, span));
    }

    private @Nullable Entrant entrantOf(JsonNode player, Color color, Draft game) {
        String id = idOf(player);
        if (id.equals(NOBODY)) {
            game.note(Fact.nameOf(color), WrittenGame.BYE);
        } else if (id.isEmpty()) {
            game.fail(Flaw.Kind.SYNTAX, 0, () -> "A pairing is a list of two players, each with an id.");
        } else {
            return tournament.withId(id);
        }
        return null;
    }

    /** Black's {@code result} is in half-points, and their {@code score} in discs. */
    private static void readResult(JsonNode black, Draft game) {
        String halfPoints = textOf(black.path("result"));
        String discs = textOf(black.path("score"));
        if (!halfPoints.matches("[012]?") || !discs.matches("\\d{0,3}")) {
            game.fail(
                    Flaw.Kind.RESULT,
                    0,
                    () -> "The result is " + Text.quote(halfPoints) + " and the score " + Text.quote(discs)
                            + "; a result is 0, 1 or 2, and a score is black's discs.");
            return;
        }
        Result score = discs.isEmpty() ? null : new Result.BlackScore(Integer.parseInt(discs));
        if (!halfPoints.isEmpty()) {
            game.decide(halfPoints.equals("1") ? null : halfPoints.equals("2") ? Color.BLACK : Color.WHITE, score);
        } else if (score != null) {
            game.add(score);
        }
    }

    private static void readMoves(String transcript, Draft game) {
        Cursor cursor = new Cursor(Text.strip(transcript));
        MoveRun.take(cursor, game);
        if (!cursor.atEnd()) {
            game.addUnreadable(cursor.spot());
        }
    }

    private static String idOf(JsonNode player) {
        return player.path("id").isInt() ? player.path("id").asText() : "";
    }

    /** Empty for null, and for what is not there. */
    private static String textOf(JsonNode value) {
        return value.isContainerNode() ? value.toString() : value.isNull() ? "" : value.asText();
    }
}
