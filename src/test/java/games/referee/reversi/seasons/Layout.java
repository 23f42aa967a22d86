package games.referee.reversi.seasons;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.record.Fact;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where one person puts a game's labels around its moves, in which order, and how they are worded. */
record Layout(
        Map<Label, Place> places,
        MoveStyle moves,
        boolean labelsShareLines,
        String gap,
        List<String> names,
        String resultLabel,
        String remark) {
    private static final String MOVES = "<moves>";

    enum Label {
        NAMES,
        DATE,
        ROUND,
        EVENT,
        RESULT,
        SECOND_RESULT
    }

    enum Place {
        ABOVE,
        BEFORE,
        AFTER,
        BELOW
    }

    static Layout any(Dice dice, List<Label> labels) {
        MoveStyle moves = MoveStyle.any(dice);
        Place[] possible = moves.sheet() || dice.oneIn(2) ? new Place[] {Place.ABOVE, Place.BELOW} : Place.values();
        Map<Label, Place> places = new LinkedHashMap<>();
        dice.shuffled(labels).forEach(label -> places.put(label, dice.pick(possible)));
        List<String> names = dice.oneIn(2)
                ? dice.shuffled(List.of("Black: %1$s", "White: %2$s"))
                : List.of(dice.pick("%s - %s", "%s vs %s"));
        String gap = dice.pick(" ", "  ", "  ", "\t", ", ", "; ");
        String remark = dice.pick("", "", "", "", " (well played)", " (%s won)");
        return new Layout(places, moves, dice.oneIn(3), gap, names, dice.pick("", "Result", "%s"), remark);
    }

    boolean puts(Label label, Place place) {
        return places.get(label) == place;
    }

    boolean opensWithNames() {
        return at(Place.ABOVE).findFirst().orElse(null) == Label.NAMES;
    }

    String type(Fixture game) {
        List<String> middle = new ArrayList<>(pieces(game, Place.BEFORE));
        middle.addAll(game.squares().isEmpty() ? List.of() : List.of(MOVES));
        middle.addAll(pieces(game, Place.AFTER));
        return Stream.of(lines(game, Place.ABOVE), line(middle), lines(game, Place.BELOW))
                .filter(part -> !part.isEmpty())
                .collect(joining("\n", "", "\n"))
                .replace(MOVES, moves.type(game));
    }

    private Stream<Label> at(Place place) {
        return places.keySet().stream().filter(label -> puts(label, place));
    }

    private String lines(Fixture game, Place place) {
        return labelsShareLines ? line(pieces(game, place)) : String.join("\n", pieces(game, place));
    }

    private String line(List<String> pieces) {
        return pieces.stream()
                .reduce((left, right) -> left + (runTogether(left, right) && gap.matches(",? ") ? "  " : gap) + right)
                .orElse("");
    }

    /** Nobody could part "Event: Club night Ann - Bo", "f5 C4 wins" or "Bo wins 39-25", so a typist leaves more room there. */
    private static boolean runTogether(String left, String right) {
        return right.matches("\\p{L}[^:]*")
                ? left.matches(".*(\\p{L}|[BC]4)") || right.matches("[BC]4.*")
                : left.matches(".* wins( by \\d+)?( \\(.*\\))?") && right.matches("[-+\\d].*");
    }

    private List<String> pieces(Fixture game, Place place) {
        return at(place)
                .flatMap(label -> switch (label) {
                    case NAMES ->
                        game.tag(Fact.BLACK).isEmpty()
                                ? Stream.<String>empty()
                                : names.stream()
                                        .map(form -> form.formatted(game.tag(Fact.BLACK), game.tag(Fact.WHITE)));
                    case DATE -> Stream.ofNullable(game.tags().get(Fact.DATE)).map("Date: "::concat);
                    case ROUND -> Stream.ofNullable(game.tags().get(Fact.ROUND)).map("Round: "::concat);
                    case EVENT -> Stream.ofNullable(game.tags().get(Fact.EVENT)).map("Event: "::concat);
                    case RESULT -> game.claims().stream().limit(1).map(claim -> result(claim) + remarkOn(claim));
                    case SECOND_RESULT -> game.claims().stream().skip(1).map(this::result);
                })
                .toList();
    }

    private String result(Claim claim) {
        // Only its label shows that an illegible result is one.
        String label = claim.legible() ? resultLabel.formatted(claim.form().label) : "Result";
        return (label.isEmpty() ? "" : label + ": ") + (label.equals("Winner") ? claim.value() : claim.phrase());
    }

    private String remarkOn(Claim claim) {
        boolean hasWinnerToAdd = claim.legible()
                && claim.score().margin() != 0
                && !claim.phrase().contains("wins");
        return hasWinnerToAdd || !remark.contains("%s") ? remark.formatted(claim.winner()) : "";
    }
}
