package games.referee.reversi.seasons;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.record.Fact;
import games.referee.reversi.seasons.Claim.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A table of games. The columns of one group stay side by side in any order of the groups. */
record Spreadsheet(String separator, List<List<Column>> groups) {
    private static final String MARKDOWN = "|";

    record Column(String header, Function<Fixture, String> cell) {}

    static Spreadsheet any(Dice dice, Set<Fact> tags, List<Form> forms) {
        String separator = dice.pick(",", ";", "\t", MARKDOWN);
        boolean scoresFollowNames = tags.contains(Fact.BLACK) && forms.contains(Form.DASH) && !dice.oneIn(3);
        List<List<Column>> groups = new ArrayList<>();
        for (Fact tag : tags) {
            Column column = new Column(Program.title(tag), game -> game.tag(tag));
            Column score = result(
                    "Score",
                    Form.DASH,
                    claim -> claim.orIllegible(
                            tag == Fact.BLACK
                                    ? claim.score().black()
                                    : claim.score().white()));
            boolean scored = scoresFollowNames && (tag == Fact.BLACK || tag == Fact.WHITE);
            groups.add(scored ? List.of(column, score) : List.of(column));
        }
        for (Form form : forms) {
            if (form == Form.COLOUR_AND_MARGIN || form == Form.NAME_AND_MARGIN) {
                groups.add(List.of(
                        result("Winner", form, Claim::winner),
                        result(
                                "Margin",
                                form,
                                claim ->
                                        claim.orIllegible(Math.abs(claim.score().margin())))));
            } else if (form != Form.DASH || !scoresFollowNames) {
                groups.add(List.of(result(form.label, form, Claim::value)));
            }
        }
        MoveStyle style = MoveStyle.onOneLine(dice);
        String tick = separator.equals(MARKDOWN) ? dice.pick("", "`") : "";
        groups.add(
                List.of(new Column("Moves", game -> game.squares().isEmpty() ? "" : tick + style.type(game) + tick)));
        if (dice.oneIn(3)) {
            String longNote = "Had prepared" + (separator.equals(MARKDOWN) ? " " : "\n") + "f5d6c3d3c4";
            groups.add(List.of(new Column(
                    "Note", game -> dice.pick("", "Late start", "Expected f5 d6 c3, the \"Tiger\"", longNote))));
        }
        return new Spreadsheet(separator, dice.shuffled(groups));
    }

    private static Column result(String header, Form form, Function<Claim, String> cell) {
        return new Column(
                header,
                game -> game.claims().stream()
                        .filter(claim -> claim.form() == form)
                        .map(cell)
                        .collect(joining()));
    }

    Spreadsheet reordered(Dice dice) {
        return new Spreadsheet(separator, dice.shuffled(groups));
    }

    String header() {
        return row(Column::header) + (separator.equals(MARKDOWN) ? row(column -> "---") : "");
    }

    String type(Fixture game) {
        return row(column -> column.cell().apply(game));
    }

    private String row(Function<Column, String> cell) {
        List<String> cells = groups.stream().flatMap(List::stream).map(cell).toList();
        return separator.equals(MARKDOWN)
                ? "| " + String.join(" | ", cells) + " |\n"
                : cells.stream().map(this::quoted).collect(joining(separator, "", "\n"));
    }

    private String quoted(String cell) {
        return cell.matches("[^\"\n" + separator + "]*") ? cell : '"' + cell.replace("\"", "\"\"") + '"';
    }
}
