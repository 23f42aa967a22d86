package games.referee.cli;

import games.referee.api.core.problem.Door;
import games.referee.api.core.problem.Refusal;
import games.referee.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A command that cannot be carried out as it was typed. */
final class UsageException extends RuntimeException {

    UsageException(String message) {
        super(message, null, false, false);
    }

    /** What is read from flags that belong to no request, and so have no answer to be refused in. */
    static <T> T ifRefused(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Refusal wrong) {
            throw new UsageException(wrong.problemAt(Door.COMMAND_LINE).detail());
        }
    }

    /** Names the nearest choice if the word looks like a slip, and otherwise all of them. */
    static UsageException unknown(String what, String typed, List<String> choices) {
        String word = Text.excerpt(typed, 40).toLowerCase(Locale.ROOT);
        String advice = choices.stream()
                .filter(choice -> distance(word, choice) <= Math.max(2, choice.length() / 3)
                        || (word.length() > 3 && choice.startsWith(word)))
                .min(Comparator.comparingInt(choice -> distance(word, choice)))
                .map(nearest -> "did you mean " + nearest + "?")
                .orElse("there are " + String.join(", ", choices) + ".");
        return new UsageException("There is no " + what + " " + Text.quote(typed) + "; " + advice);
    }

    /** How many letters have to be added, dropped or changed. */
    private static int distance(String from, String to) {
        int[] costs = IntStream.rangeClosed(0, to.length()).toArray();
        for (int row = 1; row <= from.length(); row++) {
            int diagonal = costs[0];
            costs[0] = row;
            for (int column = 1; column <= to.length(); column++) {
                int changed = diagonal + (from.charAt(row - 1) == to.charAt(column - 1) ? 0 : 1);
                diagonal = costs[column];
                costs[column] = Math.min(changed, 1 + Math.min(costs[column], costs[column - 1]));
            }
        }
        return costs[to.length()];
    }
}
