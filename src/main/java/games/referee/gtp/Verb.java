package games.referee.gtp;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands that Referee knows, each with its arguments. */
enum Verb {
    PROTOCOL_VERSION,
    NAME,
    VERSION,
    KNOWN_COMMAND("COMMAND"),
    LIST_COMMANDS,
    QUIT,
    BOARDSIZE("8"),
    CLEAR_BOARD,
    KOMI("0"),
    PLAY("COLOR", "MOVE"),
    GENMOVE("COLOR"),
    UNDO,
    TIME_SETTINGS("MAIN_SECONDS", "PERIOD_SECONDS", "PERIOD_MOVES"),
    TIME_LEFT("COLOR", "SECONDS", "MOVES"),
    FINAL_SCORE,
    REG_GENMOVE("COLOR"),
    SHOWBOARD,

    // By these two, Quarry learns that an engine plays something other than Go.
    LIST_GAMES,
    SET_GAME("Othello");

    private final int arity;
    private final String arguments;

    Verb(String... arguments) {
        this.arity = arguments.length;
        this.arguments = String.join(" ", arguments);
    }

    static Optional<Verb> named(String name) {
        return Stream.of(values()).filter(verb -> verb.toString().equals(name)).findFirst();
    }

    int arity() {
        return arity;
    }

    String usage() {
        return (this + " " + arguments).strip();
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
