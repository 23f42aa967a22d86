package games.referee.reversi.writing;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Result;
import games.referee.reversi.Score;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.Places;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenGame.OtherTag;
import games.referee.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A game as its file has it, and as it is to be.
 *
 * @param game the moves of the latter, as far as they are legal
 */
public record Correction(WrittenGame before, WrittenGame after, Game game) {

    /** The same squares are no change, unless what was written beside them had a fault. */
    boolean changesMoves() {
        return !before.moves().equals(after.moves())
                && !(before.transcript(false).equals(after.transcript(false))
                        && !before.hasUnreadableMoves()
                        && before.playFrom(game.start()).isLegal());
    }

    boolean changesResult() {
        return !Set.copyOf(before.results()).equals(Set.copyOf(after.results()))
                || !Objects.equals(before.award(), after.award())
                || before.hasAnUnreadableResult() != after.hasAnUnreadableResult();
    }

    public boolean changesAnything() {
        return changesMoves() || changesResult();
    }

    /** For another file than its own: the new game, with a tag that keeps what it replaces. */
    public WrittenGame withWhatWasWritten() {
        return changesMoves() || (changesResult() && before.recorded() != null)
                ? after.withTags(List.of(new OtherTag(
                        Tags.AS_WRITTEN, asWritten(before.transcript(true), Stream.ofNullable(before.recorded())))))
                : after;
    }

    /** What a game has to be read as, whichever of a format's ways its file has of saying that. */
    public static int gistOf(WrittenGame written) {
        Inspection inspection = Inspection.of(written);
        Ending ending = Ending.of(written, inspection.replay().game());
        return Objects.hash(
                written.facts(),
                written.start(),
                written.transcript(false),
                ending.actual() == null ? ending.asText() : ending.actual(),
                inspection.fault());
    }

    /** Of these old texts, the ones that it replaces, as in {@code moves f5d6, result 35-29}. */
    String asWritten(String moves, Stream<String> results) {
        String result = results.filter(text -> !text.isEmpty()).distinct().collect(joining(" / "));
        return Stream.of(
                        changesMoves() ? moves.isEmpty() ? "no moves" : "moves " + moves : "",
                        changesResult() ? result.isEmpty() ? "no result" : "result " + result : "")
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
    }

    Ending ending() {
        return Ending.of(after, game);
    }

    /** The new moves, in the letter case of the old ones and with blanks if they had those. */
    String movesLike(String old) {
        String squares = Moves.transcript(after, game);
        String moves = old.strip().contains(" ") ? squares.replaceAll("(..)(?!$)", "$1 ") : squares;
        return old.equals(old.toUpperCase(Locale.ROOT)) && !old.isEmpty() ? moves.toUpperCase(Locale.ROOT) : moves;
    }

    /** A part of the new result, in the manner of the old text; empty if there is no result. */
    String resultLike(Places.Part part, String old) {
        Ending ending = ending();
        if (part == Places.Part.REASON) {
            return ending.reason() == null ? "" : ending.reason().word();
        } else if (!ending.isKnown()) {
            return part == Places.Part.WHOLE ? ending.asText().orElse("") : "";
        }
        Score score = ending.score();
        String[] figures = (score == null ? ending.asPoints() : score.toString()).split("-", 2);
        boolean besideAnother = before.places().results().stream()
                .anyMatch(other -> other.part() != part && other.part() != Places.Part.REASON);
        boolean points = besideAnother && ResultText.read(old).orElse(null) instanceof Result.Victory;
        double margin = ending.margin().orElse(0);
        return switch (part) {
            case BLACK_DISCS -> figures[0];
            case WHITE_DISCS -> figures[1];
            case MARGIN ->
                ending.margin().isEmpty() || ending.award() != null
                        ? ""
                        : (besideAnother && old.matches("\\d.*") ? "" : margin < 0 ? "-" : "+")
                                + Text.figure(Math.abs(margin));
            case WINNER ->
                ending.award() == null
                        ? winnerLike(old, ending.winner())
                        : ending.award().text();
            default ->
                points && ending.reason() == null
                        ? ending.asPoints()
                        : ending.asText().orElseThrow();
        };
    }

    private String winnerLike(String old, @Nullable Color winner) {
        if (before.award() == null
                && before.results().stream().allMatch(result -> result.winner() == winner)
                && !before.results().isEmpty()
                && !before.hasAnUnreadableResult()) {
            return old;
        } else if (winner == null) {
            return "draw";
        }
        String name = Objects.toString(after.fact(Fact.nameOf(winner)), winner.toString());
        return before.players().stream().anyMatch(old::equalsIgnoreCase)
                ? name
                : old.contains(" ") ? winner + " wins" : winner.toString();
    }
}
