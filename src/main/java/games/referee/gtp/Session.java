package games.referee.gtp;

import static games.referee.gtp.Failure.Kind.ILLEGAL_MOVE;
import static games.referee.gtp.Failure.Kind.UNACCEPTABLE_SIZE;
import static games.referee.gtp.Failure.Kind.UNSUPPORTED_GAME;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.Color;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.reversi.engine.Evaluation;
import games.referee.text.Text;
import java.util.EnumMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One conversation with a controller. */
public final class Session {
    private static final String GAME = "Othello";

    private final Player player;
    private final int capMillis;
    private final String version;
    private final Consumer<String> remarks;
    private final Table table = new Table();

    /** A side that has none has no limit. */
    private final Map<Color, Clock> clocks = new EnumMap<>(Color.class);

    private TimeControl control = TimeControl.NONE;
    private boolean over;

    /** The remarks are sentences for a person, for which the protocol has no room. */
    public Session(Player player, int capMillis, String version, Consumer<String> remarks) {
        this.player = player;
        this.capMillis = capMillis;
        this.version = version;
        this.remarks = remarks;
    }

    /** With the blank line that ends it; or nothing, if the line holds no command. */
    public String responseTo(String line) {
        return Request.in(line).map(this::responseTo).orElse("");
    }

    /** Whether the controller has said {@code quit}. */
    public boolean isOver() {
        return over;
    }

    private String responseTo(Request request) {
        try {
            return "=" + request.id() + " " + answer(request) + "\n\n";
        } catch (Failure failure) {
            remarks.accept(requireNonNull(failure.getMessage()));
            return "?" + request.id() + " " + failure.response() + "\n\n";
        }
    }

    private String answer(Request request) {
        return switch (request.verb()) {
            case PROTOCOL_VERSION -> "2";
            case NAME -> "Referee";
            case VERSION -> version;
            case KNOWN_COMMAND -> String.valueOf(Verb.named(request.word(1)).isPresent());
            case LIST_COMMANDS -> Stream.of(Verb.values()).map(Verb::toString).collect(joining("\n"));
            case QUIT -> done(() -> over = true);
            case BOARDSIZE -> done(() -> resize(request.count(1)));
            case CLEAR_BOARD -> done(this::clear);
            case KOMI -> done(() -> noteKomi(request.number(1)));
            case PLAY -> done(() -> table.play(request.move(2).by(request.color(1))));
            case GENMOVE -> makeAMove(request.color(1)).toString();
            case UNDO -> done(table::undo);
            case TIME_SETTINGS ->
                done(() -> resetClocks(new TimeControl(request.millis(1), request.millis(2), request.count(3))));
            case TIME_LEFT -> done(() -> setClock(request.color(1), request.millisLeft(2), request.count(3)));
            case FINAL_SCORE -> table.finalScore();
            case REG_GENMOVE -> choose(request.color(1)).toString();
            case SHOWBOARD -> table.drawn();
            case LIST_GAMES -> GAME;
            case SET_GAME -> done(() -> checkGame(request.word(1)));
        };
    }

    private static String done(Runnable command) {
        command.run();
        return "";
    }

    private void resize(int size) {
        if (size != 8) {
            throw UNACCEPTABLE_SIZE.because("The board has 8 by 8 squares.");
        }
        clear();
    }

    private void clear() {
        table.clear();
        resetClocks(control);
    }

    /** The protocol lets no komi fail. */
    private void noteKomi(double komi) {
        if (komi != 0) {
            remarks.accept("Othello has no komi, so the moves and the score take no account of it.");
        }
    }

    private static void checkGame(String game) {
        if (!game.equalsIgnoreCase(GAME) && !game.equalsIgnoreCase("Reversi")) {
            throw UNSUPPORTED_GAME.because("Referee plays " + GAME + ", and not " + Text.quote(game) + ".");
        }
    }

    private void resetClocks(TimeControl other) {
        control = other;
        clocks.clear();
        if (control.limits()) {
            Stream.of(Color.values()).forEach(color -> clocks.put(color, Clock.atTheStartOf(control)));
        }
    }

    /** Some controllers report a time of 0 in a game that has no limit. */
    private void setClock(Color color, long millis, int moves) {
        Clock counted = clocks.get(color);
        if (counted != null) {
            clocks.put(color, counted.correctedTo(millis, moves));
        } else if (millis > 0) {
            clocks.put(color, new Clock(control, millis, moves));
        }
    }

    private Move makeAMove(Color color) {
        long started = System.nanoTime();
        Move move = choose(color);
        table.play(move);
        long spent = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - started);
        clocks.computeIfPresent(color, (side, clock) -> clock.afterAMoveOf(spent));
        return move;
    }

    private Move choose(Color color) {
        if (table.allows(Move.PASS.by(color))) {
            return Move.PASS.by(color);
        }
        Position position = table.position();
        if (position.toMove().orElseThrow() != color) {
            throw ILLEGAL_MOVE.because("It is " + color.opponent() + "'s turn.");
        }
        boolean forced = position.legalMoves().size() == 1;
        return Move.at(forced ? position.legalMoves().get(0) : search(position, color))
                .by(color);
    }

    private Square search(Position position, Color color) {
        Clock clock = clocks.get(color);
        int millis = player.millisFor(
                clock == null
                        ? OptionalLong.empty()
                        : OptionalLong.of(clock.allowance(position.board().emptyCount())),
                capMillis);
        Evaluation evaluation = player.think(position, millis);
        if (evaluation.stopped() && player.level() != null) {
            remarks.accept("Level " + player.level() + " needs more than " + millis + " ms here, and was cut short.");
        }
        return evaluation.move().orElseThrow();
    }
}
