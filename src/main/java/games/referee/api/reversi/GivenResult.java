package games.referee.api.reversi;

import games.referee.api.core.problem.ProblemCode;
import games.referee.reversi.Result;
import games.referee.reversi.notation.Results;
import games.referee.reversi.reading.Award;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.List;
import java.util.Optional;

/** A result in a request, which takes the place of a record's own. */
final class GivenResult {
    private GivenResult() {}

    static WrittenGame applyTo(WrittenGame game, String written, String field) {
        String text = Text.strip(written);
        Optional<Result> award = Award.winnerIn(text).map(winner -> new Result.Victory(winner, Text.onOneLine(text)));
        if (award.isPresent() || Results.isNoScore(text)) {
            return game.withResult(List.of(), award.orElse(null));
        }
        Result result = Results.read(written)
                .or(() -> Results.readMargin(written))
                .orElseThrow(() -> ProblemCode.INVALID_FIELD.refusal(
                        field,
                        name -> name.of(field) + " is " + Text.quote(written) + "; " + Results.FORMS
                                + ". For a margin with komi, send the record itself."));
        return game.withResult(List.of(result), null);
    }
}
