package games.referee.api.reversi;

import games.referee.reversi.Game;
import games.referee.reversi.Replay;
import games.referee.reversi.Turn;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Inspection;

/** A game in a request, once the rules have played it. */
record PlayedGame(Entry entry, Game game, Turn turn, Names names) {

    static PlayedGame of(GameFields request) {
        GivenGame written = GivenGame.read(request.moves(), request.from(), request.board(), request.toMove());
        Entry entry = written.entry();
        Names names = Names.of(
                new PuzzleInput(written.puzzleName(), "").blackNameBeside(request.blackName()), request.whiteName());
        Inspection inspection = Inspection.of(entry.game(), written.start().position());
        Replay replay = inspection.replay();
        if (!entry.game().isReadable() || !replay.isLegal()) {
            String guess = entry.game().isReadable() && written.start().toMove() == null
                    ? " The side at the start goes by the disc count, unless toMove gives it."
                    : "";
            throw Faults.refusal(inspection, "moves", inspection.detail() + guess);
        }
        return new PlayedGame(
                entry,
                replay.game(),
                written.start().toMove() == null ? Turn.afterGuess(replay.game()) : Turn.after(replay.game()),
                names);
    }
}
