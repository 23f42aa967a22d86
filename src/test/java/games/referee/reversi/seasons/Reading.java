package games.referee.reversi.seasons;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Score;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.UnreadableException;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What the reader made of a text: its games, and its unreadable faults or its refusal. */
public record Reading(List<Item> games, List<Complaint> complaints) {
    public enum Flaw {
        NONE,
        UNREADABLE,
        ILLEGAL_MOVE,
        WRONG_RESULT
    }

    /** One game. Its results are given by what they allow together, so it does not matter how they are modelled. */
    public record Item(Map<Fact, String> tags, String moves, String results, Flaw flaw) {}

    /** The line is 0 if there is none. */
    public record Complaint(int line, String message) {}

    /** The only use of the reader. */
    public static Reading of(String text) {
        List<Item> games = new ArrayList<>();
        List<Complaint> complaints = new ArrayList<>();
        try {
            GameFile.read(text, entry -> {
                WrittenGame game = entry.game();
                game.flaws()
                        .forEach(flaw ->
                                complaints.add(new Complaint(flaw.line() == null ? 0 : flaw.line(), flaw.detail())));
                Inspection.Fault fault = Inspection.of(game).fault();
                games.add(new Item(
                        game.facts(),
                        game.transcript(false),
                        endsWhere(end -> game.wrongResult(end).isEmpty()),
                        fault == null ? Flaw.NONE : Flaw.valueOf(fault.name())));
            });
        } catch (UnreadableException refusal) {
            return new Reading(List.of(), List.of(new Complaint(0, refusal.detail())));
        }
        return new Reading(games, complaints);
    }

    /** The range of full-board scores that are allowed, such as "33-31 to 64-0" for a win by black. */
    static String endsWhere(Predicate<Score> allowed) {
        List<Score> ends = IntStream.rangeClosed(0, 64)
                .mapToObj(black -> new Score(black, 64 - black))
                .filter(allowed)
                .toList();
        return switch (ends.size()) {
            case 0 -> "contradictory";
            case 1 -> ends.get(0).toString();
            case 65 -> "none";
            default -> ends.get(0) + " to " + ends.get(ends.size() - 1);
        };
    }

    static String list(List<?> items) {
        return items.stream().map(item -> "  " + item + "\n").collect(joining());
    }

    @Override
    public String toString() {
        return "Read:\n" + list(games) + list(complaints);
    }
}
