package games.referee.reversi.seasons;

import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.RandomGames;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.reversi.record.Fact;
import games.referee.reversi.seasons.Claim.Form;
import games.referee.reversi.seasons.Reading.Flaw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** All that a season says of one game, however it is typed. A forfeit has no squares. */
record Fixture(
        Map<Fact, String> tags, List<Square> squares, int illegibleMove, List<Claim> claims, Flaw flaw, boolean whole) {
    static final String ILLEGIBLE_MOVE = "x9";

    enum Damage {
        NONE,
        WRONG_RESULT,
        ILLEGIBLE_RESULT,
        ILLEGAL_MOVE,
        ILLEGIBLE_MOVE
    }

    static Fixture forfeit(Map<Fact, String> tags) {
        return new Fixture(tags, List.of(), -1, List.of(), Flaw.NONE, false);
    }

    /** Damage that finds nothing to spoil, such as a result where none is stated, leaves the game sound. */
    static Fixture played(Dice dice, Map<Fact, String> tags, List<Form> forms, Damage damage) {
        Game game = RandomGames.whole(dice.random().nextLong());
        List<Square> squares =
                new ArrayList<>(game.steps().stream().map(Game.Step::square).toList());
        boolean whole = damage == Damage.WRONG_RESULT || !dice.oneIn(5);
        squares = whole ? squares : squares.subList(0, 8 + dice.below(squares.size() - 8));

        // Never the first or last move, which on a line of its own could pass for a note.
        int slip = 1 + dice.below(squares.size() - 2);
        List<Square> legal = game.positions().get(slip).legalMoves();
        Flaw flaw = damage == Damage.ILLEGIBLE_MOVE ? Flaw.UNREADABLE : Flaw.NONE;
        for (int later = slip + 1; damage == Damage.ILLEGAL_MOVE && later < squares.size(); later++) {
            if (!legal.contains(squares.get(later))) {
                Collections.swap(squares, slip, later); // A swap, unlike a repeated square, fits a score sheet too.
                flaw = Flaw.ILLEGAL_MOVE;
                break;
            }
        }

        Score score = game.end().board().discCount().withEmptySquares();
        Score wrong = score.margin() == 0 ? new Score(40, 24) : new Score(64 - score.black(), 64 - score.white());
        List<Claim> claims = new ArrayList<>();
        forms.forEach(form -> claims.add(claim(form, score, tags, true)));
        if (!forms.isEmpty() && (damage == Damage.WRONG_RESULT || damage == Damage.ILLEGIBLE_RESULT)) {
            int spoilt = dice.below(forms.size());
            boolean legible = damage == Damage.WRONG_RESULT;
            claims.set(spoilt, claim(forms.get(spoilt), legible ? wrong : score, tags, legible));
            flaw = legible ? Flaw.WRONG_RESULT : Flaw.UNREADABLE;
        }
        return new Fixture(tags, squares, damage == Damage.ILLEGIBLE_MOVE ? slip : -1, claims, flaw, whole);
    }

    private static Claim claim(Form form, Score score, Map<Fact, String> tags, boolean legible) {
        Map<Fact, String> names = form == Form.NAME || form == Form.NAME_AND_MARGIN ? tags : Map.of();
        String winner = score.leader()
                .map(color -> color == Color.BLACK
                        ? names.getOrDefault(Fact.BLACK, "Black")
                        : names.getOrDefault(Fact.WHITE, "White"))
                .orElse("draw");
        return new Claim(form, score, winner, legible);
    }

    List<String> moves() {
        return IntStream.range(0, squares.size())
                .mapToObj(index -> index == illegibleMove
                        ? ILLEGIBLE_MOVE
                        : squares.get(index).toString())
                .toList();
    }

    String tag(Fact tag) {
        return tags.getOrDefault(tag, "");
    }

    Reading.Item truth() {
        String results =
                Reading.endsWhere(end -> claims.stream().filter(Claim::legible).allMatch(claim -> claim.allows(end)));
        return new Reading.Item(tags, String.join("", moves()).replace(ILLEGIBLE_MOVE, "??"), results, flaw);
    }
}
