package games.referee.api.reversi;

import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Result;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.ResultPhrase;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;

/** A result in a request, which takes the place of a record's own. */
final class GivenResult {
    private GivenResult() {}

    static WrittenGame applyTo(WrittenGame game, String written, String field) {
        String text = Text.strip(written);
        Draft given = new Draft(Format.TRANSCRIPT, 0);
        game.facts().forEach(given::note);
        // A whole margin as GGF writes it needs no sign.
        double margin = ResultText.decimal(text);
        if (!ResultPhrase.tryToRead(text, given) && margin == Math.rint(margin)) {
            given.add(new Result.BlackMargin(margin, text));
        }
        WrittenGame result = given.toGame();
        if (!result.isReadable() || !(given.hasAResult() || ResultText.isNone(text))) {
            throw ProblemCode.INVALID_FIELD.refusal(
                    field,
                    name -> name.of(field) + " is " + Text.quote(written) + "; " + ResultPhrase.FORMS
                            + ". For a margin with komi, send the record itself.");
        }
        return game.withResultOf(result);
    }
}
