package games.referee.api.reversi;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Replay;
import games.referee.reversi.Turn;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import org.jspecify.annotations.Nullable;

/** A game in a request, once the rules have played it. */
record PlayedGame(Entry entry, Inspection inspection, Turn turn, Names names) {

    static PlayedGame of(GameFields request) {
        return of(
                GivenGame.read(request.moves(), request.hints(), request.board(), request.toMove()),
                request.blackName(),
                request.whiteName());
    }

    /** A game out of a file, in place of the request's own moves. */
    static PlayedGame of(GameFields request, Entry entry) {
        return of(GivenGame.of(entry, request.board(), request.toMove()), request.blackName(), request.whiteName());
    }

    static PlayedGame of(GivenGame written, @Nullable String blackName, @Nullable String whiteName) {
        Entry entry = written.entry();
        Names names = Names.of(new PuzzleInput(written.puzzleName(), "").blackNameBeside(blackName), whiteName);
        Inspection inspection = Inspection.of(entry.game(), written.start().position());
        Replay replay = inspection.replay();
        if (!entry.game().isReadable() || !replay.isLegal()) {
            boolean guessed = entry.game().isReadable() && written.start().toMove() == null;
            throw Faults.refusal(
                    inspection,
                    "moves",
                    name -> inspection.detail()
                            + (guessed
                                    ? " The side at the start goes by the disc count, unless " + name.of("toMove")
                                            + " gives it."
                                    : ""));
        }
        return new PlayedGame(
                entry,
                inspection,
                written.start().toMove() == null ? Turn.afterGuess(replay.game()) : Turn.after(replay.game()),
                names);
    }

    Game game() {
        return inspection.replay().game();
    }

    /** The record, under the names that the request gives. */
    WrittenGame withItsNames() {
        WrittenGame named = entry.game();
        for (Color color : Color.values()) {
            String given = names.givenFor(color);
            named = given == null ? named : named.withFact(Fact.nameOf(color), Text.onOneLine(given));
        }
        return named;
    }

    Inspection inspectionWithItsNames() {
        return new Inspection(withItsNames(), inspection.replay(), inspection.fault(), inspection.wrongResult());
    }

    /** The name that the request gives or implies, or else the record's. */
    @Nullable
    String knownNameOf(Color color) {
        String given = names.givenFor(color);
        return given == null ? entry.nameOf(color) : given;
    }
}
