package games.referee.reversi.writing;

import games.referee.reversi.Color;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.ResultWord;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Places.Part;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;

/** A new result, shared out over the places of the old one and in the manner of each. */
final class Restatement {
    private final WrittenGame before;
    private final Ending ending;
    private final List<String> olds;
    private final List<Part> parts = new ArrayList<>();

    /** With the text that stands at each place of the old result. */
    Restatement(Correction correction, List<String> olds) {
        this.before = correction.before();
        this.ending = correction.ending();
        this.olds = olds;
        before.places().results().forEach(place -> parts.add(place.part()));
        for (int index = 0; index < olds.size() && parts.contains(Part.WHOLE); index++) {
            // Beside a score, words such as "on time" were only its reason.
            if (parts.get(index) == Part.WINNER && ResultWord.reasonIn(olds.get(index)) != null) {
                parts.set(index, Part.REASON);
            }
        }
    }

    /** The new reason, unless there is none, or one of the places is for it. */
    Optional<String> reasonWithoutAPlace() {
        return parts.contains(Part.REASON) ? Optional.empty() : ending.why();
    }

    /** What goes to one of those places. Only that of the reason has the reason. */
    String at(int index) {
        Part part = parts.get(index);
        if (part == Part.REASON) {
            return ending.why().orElse("");
        } else if (!ending.isKnown()) {
            return part == Part.WHOLE ? "*" : "";
        }
        String old = olds.get(index);
        boolean alone = IntStream.range(0, parts.size())
                .noneMatch(other -> parts.get(other) != part
                        && parts.get(other) != Part.REASON
                        && !olds.get(other).isEmpty());
        return switch (part) {
            case BLACK_DISCS, WHITE_DISCS -> countOf(part == Part.BLACK_DISCS ? Color.BLACK : Color.WHITE);
            case MARGIN -> margin(!alone && old.matches("\\d.*"));
            case WINNER ->
                alone && ending.actual() == null && ending.score() != null ? ending.figures() : winnerLike(old);
            default -> !alone && arePoints(old) ? ending.asPoints() : ending.figures();
        };
    }

    /** Points stay points. Discs give way to them only if nothing else can say who won. */
    private String countOf(Color color) {
        Score score = ending.score();
        boolean points = parts.containsAll(List.of(Part.BLACK_DISCS, Part.WHITE_DISCS))
                && arePoints(
                        olds.get(parts.indexOf(Part.BLACK_DISCS)) + "-" + olds.get(parts.indexOf(Part.WHITE_DISCS)));
        if (score != null && !points) {
            return String.valueOf(color == Color.BLACK ? score.black() : score.white());
        } else if (!points && (parts.contains(Part.WHOLE) || parts.contains(Part.WINNER))) {
            return "";
        }
        return ending.winner() == null ? "0.5" : ending.winner() == color ? "1" : "0";
    }

    private String margin(boolean unsigned) {
        OptionalDouble margin = ending.award() == null ? ending.margin() : OptionalDouble.empty();
        return margin.isEmpty()
                ? ""
                : (unsigned ? "" : margin.getAsDouble() < 0 ? "-" : "+") + Text.figure(Math.abs(margin.getAsDouble()));
    }

    private String winnerLike(String old) {
        Color winner = ending.winner();
        List<Result> results = before.results();
        if (!results.isEmpty()
                && !before.hasAnUnreadableResult()
                && !old.isEmpty()
                && results.stream().allMatch(result -> result.winner() == winner)) {
            return old;
        } else if (winner == null) {
            return "draw";
        }
        // A spreadsheet might run a name that starts with a sign.
        String name = Optional.ofNullable(before.fact(Fact.nameOf(winner)))
                .filter(own -> Character.isLetterOrDigit(own.codePointAt(0)))
                .orElse(winner.toString());
        return before.players().stream().anyMatch(old::equalsIgnoreCase)
                ? name
                : old.contains(" ") ? name + " wins" : winner.toString();
    }

    private static boolean arePoints(String text) {
        return ResultText.read(text).orElse(null) instanceof Result.Victory;
    }
}
