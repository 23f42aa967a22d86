package games.referee.api;

import games.referee.api.json.Json;

/** The two functions. */
public enum Judge {
    RPSLS,
    REVERSI;

    /** Its name as a function and in routes. */
    public String functionName() {
        return Json.nameOf(this);
    }
}
