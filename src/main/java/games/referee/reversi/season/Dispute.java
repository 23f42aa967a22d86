package games.referee.reversi.season;

/** A game whose board gives another outcome than its record. */
record Dispute(Pairing pairing, Outcome recorded, Outcome byTheBoard) {}
