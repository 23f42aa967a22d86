package games.referee.reversi.notation;

import games.referee.reversi.record.Fact;

/** @deprecated use {@link Fact} */
@Deprecated
public enum Tag {
    EVENT,
    SITE,
    DATE,
    ROUND,
    BLACK,
    WHITE
}
