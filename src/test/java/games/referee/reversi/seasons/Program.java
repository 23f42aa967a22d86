package games.referee.reversi.seasons;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.reversi.Square;
import games.referee.reversi.record.Fact;
import games.referee.reversi.seasons.Claim.Form;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** A format that a program writes, pasted among typed games, with the facts that it holds. */
enum Program {
    PGN,
    GGF,
    SGF,
    QUEST;

    Set<Fact> tags() {
        return switch (this) {
            case PGN -> Set.of(Fact.values());
            case GGF, SGF -> Set.of(Fact.BLACK, Fact.WHITE, Fact.DATE);
            case QUEST -> Set.of(Fact.BLACK, Fact.WHITE);
        };
    }

    List<Form> forms() {
        return switch (this) {
            case PGN -> List.of(Form.DASH);
            case GGF -> List.of(Form.SIGNED_MARGIN);
            case SGF -> List.of(Form.LETTER_AND_MARGIN);
            case QUEST -> List.of();
        };
    }

    static String title(Fact tag) {
        return tag.name().charAt(0) + tag.name().substring(1).toLowerCase(Locale.ROOT);
    }

    String write(Fixture game) {
        String black = game.tag(Fact.BLACK);
        String white = game.tag(Fact.WHITE);
        String result = game.claims().stream().map(Claim::value).collect(joining());
        String facts = "PB[%s]PW[%s]DT[%s]RE[%s]".formatted(black, white, game.tag(Fact.DATE), result);
        return switch (this) {
            case PGN ->
                game.tags().keySet().stream()
                                .map(tag -> "[%s \"%s\"]\n".formatted(title(tag), game.tag(tag)))
                                .collect(joining())
                        + "[Result \"%s\"]\n\n%s %s\n"
                                .formatted(
                                        result,
                                        new MoveStyle(" ", false, true, 16, false).type(game),
                                        game.claims().get(0).legible() ? result : "*");
            case GGF -> "(;GM[Othello]" + facts + colouredMoves(game, "") + ";)\n";
            case SGF -> "(;GM[2]" + facts + colouredMoves(game, ";") + ")\n";
            case QUEST ->
                "{\"players\":[{\"name\":\"%s\"},{\"name\":\"%s\"}],\"position\":{\"moves\":[%s]}}\n"
                        .formatted(
                                black,
                                white,
                                game.moves().stream()
                                        .map("{\"m\":\"%s\"}"::formatted)
                                        .collect(joining(",")));
        };
    }

    private static String colouredMoves(Fixture game, String before) {
        StringBuilder text = new StringBuilder();
        Position position = Position.START;
        List<String> moves = game.moves();
        for (int index = 0; index < moves.size(); index++) {
            Square square = game.squares().get(index);
            Color mover = position.toMove().orElse(position.due());
            text.append(before + (mover == Color.BLACK ? "B[" : "W[") + moves.get(index) + "]");
            position = position.legalMoves().contains(square)
                    ? position.play(square)
                    : new Position(position.board(), mover.opponent());
        }
        return text.toString();
    }
}
