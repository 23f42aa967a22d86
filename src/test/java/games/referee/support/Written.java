package games.referee.support;

import games.referee.reversi.Game;
import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.NewFile;
import games.referee.reversi.record.WrittenGame;
import java.util.List;

/** Games as Referee's own writers have them. */
public final class Written {
    private Written() {}

    /** The facts and the result are those of the record. */
    public static String as(Export format, WrittenGame record, Game... games) {
        NewFile file = new NewFile(format);
        for (Game game : games) {
            file.add(record, game);
        }
        return file.text(List.of(), length -> {});
    }
}
