package games.referee.reversi.writing;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Game;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenGame.OtherTag;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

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
        // Nearly every game is its own correction, and needs no sets.
        boolean sameResults = before.results().equals(after.results())
                || Set.copyOf(before.results()).equals(Set.copyOf(after.results()));
        return !sameResults
                || !Objects.equals(before.award(), after.award())
                || before.hasAnUnreadableResult() != after.hasAnUnreadableResult();
    }

    public boolean changesAnything() {
        return changesMoves() || changesResult();
    }

    /** For another file than its own: what it replaces, if that is anything. */
    public Optional<String> replaced() {
        return changesMoves() || (changesResult() && before.recorded() != null)
                ? Optional.of(asWritten(before.transcript(true), Stream.ofNullable(before.recorded())))
                : Optional.empty();
    }

    /** The new game, with that in a tag. */
    public WrittenGame withWhatWasWritten() {
        return replaced()
                .map(old -> after.withTags(List.of(new OtherTag(Tags.AS_WRITTEN, old))))
                .orElse(after);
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
}
