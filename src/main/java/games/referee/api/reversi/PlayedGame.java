package games.referee.api.reversi;

import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.reversi.Game;
import games.referee.reversi.Replay;
import games.referee.reversi.Turn;
import games.referee.reversi.notation.Entry;

/** A game in a request, once the rules have played it. */
record PlayedGame(Entry entry, Game game, Turn turn, Names names) {

    static PlayedGame of(GameFields request) {
        WrittenGame written = WrittenGame.read(request.moves(), request.board(), request.toMove());
        Entry entry = written.entry();
        Names names = Names.of(
                new PuzzleInput(written.puzzleName(), "").blackNameBeside(request.blackName()), request.whiteName());
        if (!entry.isReadable()) {
            throw ProblemCode.UNREADABLE.refusal("moves", entry.faults().get(0).detail());
        }
        Replay replay = entry.playFrom(written.start().position());
        if (replay.illegal() != null) {
            String guess = written.start().toMove() == null
                    ? " The side at the start goes by the disc count, unless toMove gives it."
                    : "";
            throw new Refusal(ProblemCode.ILLEGAL_MOVE
                    .problem("moves", IllegalMoves.detailOf(entry, replay) + guess)
                    .with(IllegalMoves.fieldsOf(replay.illegal())));
        }
        return new PlayedGame(
                entry,
                replay.game(),
                written.start().toMove() == null ? Turn.afterGuess(replay.game()) : Turn.after(replay.game()),
                names);
    }
}
