package games.referee.api;

import games.referee.api.core.OperationList;
import games.referee.api.core.Route;
import games.referee.api.core.json.Choice;
import games.referee.api.reversi.ReversiOperations;
import games.referee.api.rpsls.RpslsOperations;
import java.util.List;
import java.util.stream.Stream;

/** The two functions: the one table of operations, from which every door is served. */
public enum Judge {
    RPSLS,
    REVERSI;

    /** Every route of both. */
    public static List<Route> routes() {
        return Stream.of(values())
                .flatMap(judge -> judge.function().routes().stream())
                .toList();
    }

    /** Looked up on use, so that a command on the JVM studies only the records of its own game. */
    public OperationList function() {
        return switch (this) {
            case RPSLS -> RpslsOperations.ALL;
            case REVERSI -> ReversiOperations.ALL;
        };
    }

    /** Its name as a function, in routes and at the command line. */
    public String functionName() {
        return Choice.nameOf(this);
    }
}
