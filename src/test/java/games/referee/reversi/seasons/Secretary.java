package games.referee.reversi.seasons;

import games.referee.reversi.record.Fact;
import games.referee.reversi.seasons.Claim.Form;
import games.referee.reversi.seasons.Fixture.Damage;
import games.referee.reversi.seasons.Layout.Label;
import games.referee.reversi.seasons.Layout.Place;
import games.referee.reversi.seasons.Reading.Flaw;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Makes up one season and types it, with each habit chosen independently of the others. */
final class Secretary {
    private static final int NOWHERE = -1;
    private static final List<String> NAMES =
            List.of("Ann Bo Cas Di Ed Flo Gus Hal Ida Jo Kim Lou Max Ned".split(" ", -1));
    private static final List<String> ODD_NAMES = List.of("Li, Ann", "O'Brien", "Zoë", "あん", "Jean-Luc", "Mr White");
    private static final List<String> EVENTS =
            List.of("Club night", "Spring Open", "Ladder", "Town Cup", "Friendly", "Winter league", "Blitz");

    private final long seed;
    private final Dice dice;
    private final List<Label> labels = new ArrayList<>();
    private final List<Form> forms;
    private final List<Fixture> fixtures = new ArrayList<>();
    private final Program program;
    private final Label lacking;
    private final int forfeitAt;
    private final int pastedAt;
    private final int lackingAt;

    Secretary(long seed) {
        this.seed = seed;
        dice = new Dice(seed);
        forms = dice.shuffled(List.of(Form.values())).subList(0, dice.pick(0, 1, 1, 1, 1, 2));
        labels.addAll(dice.oneIn(5) ? List.of() : List.of(Label.NAMES));
        Stream.of(Label.DATE, Label.ROUND, Label.EVENT)
                .filter(label -> dice.oneIn(3))
                .forEach(labels::add);
        labels.addAll(List.of(Label.RESULT, Label.SECOND_RESULT).subList(0, forms.size()));
        program = dice.pick(Program.values());
        lacking = labels.isEmpty() ? Label.NAMES : labels.get(dice.below(labels.size()));

        boolean forfeit = labels.contains(Label.NAMES) && dice.oneIn(5);
        int count = 1 + dice.below(6) + (forfeit ? 1 : 0);
        forfeitAt = forfeit ? dice.below(count) : NOWHERE;
        pastedAt = count > 1 && dice.oneIn(6) ? anyPlaceBut(count, forfeitAt, NOWHERE) : NOWHERE;
        int lack = count > 1 && !labels.isEmpty() && dice.oneIn(3) ? anyPlaceBut(count, forfeitAt, pastedAt) : NOWHERE;
        // Names at one end of a file are those of the game beside them, unless the other end shows that they are not.
        boolean forfeitAtAnEnd = forfeitAt == 0 || forfeitAt == count - 1;
        lackingAt = lacking == Label.NAMES && forfeitAtAnEnd ? NOWHERE : lack;
        play(count);
    }

    private int anyPlaceBut(int count, int one, int other) {
        int place = dice.below(count);
        return place == one || place == other ? NOWHERE : place;
    }

    /** No two games share a fact, so a label that strays is always seen. */
    private void play(int count) {
        List<String> roster = new ArrayList<>(NAMES);
        if (dice.oneIn(2)) {
            roster.addAll(ODD_NAMES);
            roster.add(dice.pick("B4", "C4")); // Never both: "C4 - B4" is also two moves and a pass.
        }
        roster = dice.shuffled(roster);
        String date = dice.pick("2026-03-%02d", "%d March 2026", "%02d/03/2026");
        int damagedAt = dice.below(count);
        for (int at = 0; at < count; at++) {
            Map<Fact, String> tags = new EnumMap<>(Map.of(
                    Fact.BLACK, roster.get(2 * at),
                    Fact.WHITE, roster.get(2 * at + 1),
                    Fact.DATE, date.formatted(1 + 4 * at),
                    Fact.ROUND, String.valueOf(1 + at),
                    Fact.EVENT, EVENTS.get(at)));
            List<Label> shown = new ArrayList<>(labels);
            shown.remove(at == lackingAt ? lacking : null);
            tags.keySet().retainAll(at == pastedAt ? program.tags() : tagsOf(shown));
            List<Form> stated = at == pastedAt ? program.forms() : at == lackingAt && lacksResult() ? List.of() : forms;
            Damage damage = at == damagedAt ? dice.pick(Damage.values()) : Damage.NONE;
            fixtures.add(at == forfeitAt ? Fixture.forfeit(tags) : Fixture.played(dice, tags, stated, damage));
        }
    }

    private static Set<Fact> tagsOf(Collection<Label> labels) {
        Set<Fact> tags = labels.contains(Label.NAMES) ? EnumSet.of(Fact.BLACK, Fact.WHITE) : EnumSet.noneOf(Fact.class);
        Stream.of(Label.DATE, Label.ROUND, Label.EVENT)
                .filter(labels::contains)
                .forEach(label -> tags.add(Fact.valueOf(label.name())));
        return tags;
    }

    private boolean lacksResult() {
        return lackingAt != NOWHERE && (lacking == Label.RESULT || lacking == Label.SECOND_RESULT);
    }

    Season season() {
        StringBuilder text = new StringBuilder(
                dice.oneIn(4) ? dice.pick("Riverside Othello Club", "# Games of 2026") + dice.pick("\n", "\n\n") : "");
        boolean ordinary = true;
        if (dice.oneIn(4)) {
            typeTable(text);
        } else {
            Layout layout = Layout.any(dice, labels);
            boolean parted = dice.oneIn(2) || misleadsUnparted(layout);
            typeLines(text, layout, parted);
            ordinary = parted || (startsAreClear(layout) && lackIsClear(layout) && forfeitIsClear(layout));
        }
        String ended = dice.oneIn(4) ? text.substring(0, text.length() - 1) : text.toString();
        List<Reading.Item> truth = fixtures.stream()
                .filter(game -> !game.squares().isEmpty())
                .map(Fixture::truth)
                .toList();
        return new Season(
                seed, ended.replace("\n", dice.pick("\n", "\n", "\n", "\r\n", "\r\n", "\r")), truth, ordinary);
    }

    private void typeTable(StringBuilder text) {
        Spreadsheet table = Spreadsheet.any(dice, tagsOf(labels), forms);
        int secondHeaderAt = dice.oneIn(3) ? dice.below(fixtures.size()) : NOWHERE;
        for (int at = 0; at < fixtures.size(); at++) {
            if (at == pastedAt) {
                text.append(at == 0 ? "" : "\n").append(program.write(fixtures.get(at)));
                continue;
            }
            if (at == 0 || at == secondHeaderAt || at == pastedAt + 1) {
                table = table.reordered(dice);
                text.append(at == 0 ? "" : dice.pick("", "\n")).append(table.header());
            }
            text.append(table.type(fixtures.get(at)));
        }
    }

    private void typeLines(StringBuilder text, Layout layout, boolean parted) {
        String parting = parted ? dice.pick("\n", "\n", "-----\n", "\n=====\n\n", "Game %d\n", "\nGame %d\n") : "";
        boolean severalTypists = parted && dice.oneIn(5);
        for (int at = 0; at < fixtures.size(); at++) {
            Fixture game = fixtures.get(at);
            text.append(at > 0 ? parting.formatted(at + 1) : parting.contains("Game") ? "Game 1\n" : "");
            Layout own = severalTypists ? Layout.any(dice, labels) : layout;
            text.append(at == pastedAt ? program.write(game) : own.type(game));
        }
    }

    /** Whether, with nothing between the games, a convention or a regular layout would point to another truth. */
    private boolean misleadsUnparted(Layout layout) {
        int firstTyped = pastedAt == 0 ? 1 : 0;
        boolean namesSeemAbove = forfeitAt == firstTyped
                && (layout.puts(Label.NAMES, Place.BELOW) || layout.puts(Label.NAMES, Place.AFTER));
        boolean resultSeemsBelow =
                resultIsAbove(layout) && (pastedAt == 0 || (lacksResult() && (lackingAt == 0 || forms.size() > 1)));
        boolean forfeitFillsTheLack = forfeitAt != NOWHERE && lackingAt != NOWHERE;
        boolean resultSeemsTheForfeits = forfeitAt == firstTyped && resultIsAbove(layout);
        return namesSeemAbove || resultSeemsBelow || forfeitFillsTheLack || resultSeemsTheForfeits;
    }

    private static boolean resultIsAbove(Layout layout) {
        return layout.puts(Label.RESULT, Place.ABOVE) || layout.puts(Label.SECOND_RESULT, Place.ABOVE);
    }

    /** Wrapped games are parted by their labels, or else by playing each to its end. */
    private boolean startsAreClear(Layout layout) {
        return layout.moves().showsStarts()
                || fixtures.size() == 1
                || fixtures.stream()
                        .allMatch(
                                game -> !game.tags().isEmpty() || !game.claims().isEmpty())
                || fixtures.stream().allMatch(game -> game.whole() && game.flaw() == Flaw.NONE);
    }

    /** A gap casts no doubt on labels that stand on the moves' line, nor on results, which go to the game above. */
    private boolean lackIsClear(Layout layout) {
        return lackingAt == NOWHERE
                || (lacksResult()
                        ? !resultIsAbove(layout)
                        : layout.puts(lacking, Place.BEFORE) || layout.puts(lacking, Place.AFTER));
    }

    /** A forfeit stands out where names open every game, or where no label has a line of its own. */
    private boolean forfeitIsClear(Layout layout) {
        return forfeitAt == NOWHERE
                || layout.opensWithNames()
                || layout.places().values().stream().allMatch(place -> place == Place.BEFORE || place == Place.AFTER);
    }
}
