package games.referee.reversi.reading;

import static java.util.Objects.requireNonNull;

import games.referee.reversi.Result;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What one label, cell or part of a caption says about a game. */
public record Statement(Role role, String value, int line, Place place) {
    private static final Role[] AFTER_THE_NAMES = {
        Role.YEAR, Role.SCORE, Role.RESULT, Role.WINNER, Role.MARGIN, Role.REASON
    };

    /** Names come first, since a result may use them. A score is the result to show, and a margin may need the winner. */
    public static void tellAll(List<Statement> statements, Draft game) {
        Statement black = null;
        Statement white = null;
        for (Statement statement : statements) {
            Fact fact = statement.role.fact();
            if (statement.role.isResult()) {
                game.resultAt(statement.role.part(), statement.place);
            } else if (statement.role == Role.NOTE) {
                game.keepTag("Note", statement.value);
            } else if (fact != null && statement.role != Role.YEAR) {
                statement.tellFact(fact, game);
            }
            black = statement.role == Role.BLACK_SCORE ? statement.agreeingWith(black, game) : black;
            white = statement.role == Role.WHITE_SCORE ? statement.agreeingWith(white, game) : white;
        }
        if (black != null || white != null) {
            tellCounts(black, white, game);
        }
        for (Role role : AFTER_THE_NAMES) {
            for (int index = 0; index < statements.size(); index++) {
                if (statements.get(index).role == role) {
                    statements.get(index).tell(game);
                }
            }
        }
        if (game.isEmpty()
                && game.hasAReason()
                && game.toGame().unusedResult().isPresent()
                && !game.toGame().isBye()) {
            game.fail(
                    Flaw.Kind.RESULT,
                    game.line(),
                    () -> "The game in line " + game.line()
                            + " has a reason but no winner; write it as 1-0 (forfeit).");
        }
    }

    private void tell(Draft game) {
        switch (role) {
            case YEAR -> game.note(Fact.DATE, value);
            case MARGIN -> tellMargin(game);
            default -> ResultPhrase.read(value, line, game);
        }
    }

    private void tellFact(Fact fact, Draft game) {
        String earlier = game.fact(fact);
        if (earlier != null && !earlier.equalsIgnoreCase(Draft.asAFact(value))) {
            failBeside(earlier, game);
        }
        game.note(fact, value);
    }

    private Statement agreeingWith(@Nullable Statement earlier, Draft game) {
        if (earlier != null && !earlier.value.equals(value)) {
            failBeside(earlier.value, game);
        }
        return this;
    }

    private void failBeside(String earlier, Draft game) {
        game.fail(
                role.isResult() ? Flaw.Kind.RESULT : Flaw.Kind.SYNTAX,
                line,
                () -> "Line " + line + " has " + Text.quote(value) + " for "
                        + role.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ", but this game already has "
                        + Text.quote(earlier) + "; keep one.");
    }

    private static void tellCounts(@Nullable Statement black, @Nullable Statement white, Draft game) {
        if (black != null && white != null) {
            ResultPhrase.read(black.value + "-" + white.value, black.line, game);
            return;
        }
        Statement count = requireNonNull(black == null ? white : black);
        double discs = ResultText.decimal(count.value);
        // Points would pass for a few discs.
        if (discs == Math.rint(discs)
                && (discs > 2 || !game.isEmpty())
                && discs >= 0
                && (black != null || discs <= 64)) {
            game.add(new Result.BlackScore(black == null ? 64 - (int) discs : (int) discs));
        } else {
            count.failAsAResult("give a number for each player", game);
        }
    }

    /** A margin with a sign is black's, and one without is the winner's. */
    private void tellMargin(Draft game) {
        double size = ResultText.decimal(value);
        if (Double.isNaN(size)) {
            ResultPhrase.read(value, line, game);
        } else if (size == 0 || !Cursor.isDigit(value.charAt(0))) {
            game.add(new Result.BlackMargin(size, Text.excerpt(value, 20)));
        } else if (game.hasAResult()) {
            WrittenGame stated = game.toGame();
            int sign = stated.results().isEmpty() ? 0 : stated.results().get(0).sign();
            if (stated.award() == null) {
                game.add(new Result.BlackMargin(
                        sign < 0 ? -size : size, (sign < 0 ? "-" : "+") + Text.excerpt(value, 20)));
            }
        } else {
            failAsAResult("a margin needs a winner beside it, or a sign: + for black and - for white", game);
        }
    }

    private void failAsAResult(String advice, Draft game) {
        game.fail(
                Flaw.Kind.RESULT,
                line,
                () -> "The result in line " + line + " is " + Text.quote(value) + "; " + advice + ".");
    }
}
