package games.referee.reversi.notation;

import games.referee.reversi.GameRecord;
import java.util.List;

/** @deprecated use {@link GameFile#readOne(List)} */
@Deprecated
public final class Transcript {
    private Transcript() {}

    public static GameRecord readMoves(List<String> squares) {
        return GameFile.readOne(squares).toRecord();
    }
}
