package games.referee.doors;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.reversi.notation.Export;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.record.WrittenGame;
import games.referee.support.Written;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The ways in which a director's file of games is laid out: a head, a part for each game, and a tail. */
enum Layout {
    LINES("Club night\n\n", "", row -> "Zoë - Bo: " + row.moves() + " " + row.score() + "\n"),
    CAPTIONS(
            "Round 1\n\n",
            "",
            row -> "Zoë " + row.score() + " Bo\n" + spaced(row, 30, "\n").toUpperCase(Locale.ROOT) + "\n\n"),
    LABELS("", "", row -> "Black: Zoë\nWhite: Bo\nMoves: " + row.moves() + "\nResult: " + row.score() + "\n\n"),
    COMMAS(
            "Black,White,Result,Moves,Notes\n",
            "",
            row -> "\"Zoë, Z.\", Bo ," + row.score() + "," + row.moves() + ",\"a \"\"b\"\",\nc\"\n"),
    QUOTED(
            "\"moves\";\"black\";\"white\";\"score\"\n",
            "",
            row -> "\"" + row.moves() + "\";\"Zoë\";\"Bo\";\"" + row.score() + "\"\n"),
    TABS(
            "Black\tScore\tWhite\tScore\tMoves\tTable\n",
            "",
            row -> "Zoë\t" + row.score().black() + "\tBo\t" + row.score().white() + "\t" + row.moves() + "\n"),
    MARKDOWN(
            "| Black | White | Moves | Result |\n|---|---|---|---|\n",
            "\nThe end\n",
            row -> "| Zoë | Bo | " + row.moves() + " | " + row.score() + " |\n"),
    A_MOVE_IN_EACH_CELL(
            IntStream.rangeClosed(1, 61).mapToObj(String::valueOf).collect(joining(",", "Black,White,Result,", "\n")),
            "",
            row -> "Zoë,Bo," + row.score() + "," + spaced(row, 1, ",") + "\n"),
    NUMBERED("", "", row -> numbered(row) + " " + row.score() + "\n\n"),
    PGN(
            "",
            "",
            row -> "[Black \"Zoë\"]\n[Result \"" + row.score() + "\"]\n[ECO \"x\"]\n\n" + numbered(row) + " "
                    + row.score() + "\n\n"),
    GGF(
            "",
            "",
            row -> Written.as(Export.GGF, row.written(), row.written().play().game())),
    SGF(
            "",
            "",
            row -> Written.as(Export.SGF, row.written(), row.written().play().game())),
    SHEET("", "", row -> "Zoë " + row.score() + " Bo\n" + sheet(row) + "\n"),
    QUEST(
            "",
            "",
            row -> "{\"position\":{\"moves\":[{\"m\":\"" + spaced(row, 1, "\"},{\"m\":\"") + "\"}]},\"id\":\"é\"}\n"),
    FLIPTHEDISC(
            "{\"players_list\": [{\"id\": 1, \"surname\": \"Zoë\"}, {\"id\": 2, \"surname\": \"Bo\"}],\n\"rounds\": [\n",
            "{}]}",
            row -> "{\"pairing\": [[{\"id\": 1, \"score\": " + row.score().black() + ", \"result\": "
                    + (Integer.signum(row.score().margin()) + 1) + ", \"transcript\": \"" + row.moves()
                    + "\"}, {\"id\": 2}]]},\n");

    /** A game as it is recorded, rightly or not. */
    record Row(List<Square> squares, Score score) {
        String moves() {
            return squares.stream().map(Square::toString).collect(joining());
        }

        WrittenGame written() {
            return GameFile.readOne("Zoë - Bo: " + moves() + " " + score).game();
        }
    }

    final String head;
    final String tail;

    @SuppressWarnings("ImmutableEnumChecker")
    final Function<Row, String> part;

    Layout(String head, String tail, Function<Row, String> part) {
        this.head = head;
        this.tail = tail;
        this.part = part;
    }

    private static String spaced(Row row, int moves, String separator) {
        return row.moves().replaceAll("(.{" + 2 * moves + "})(?!$)", "$1" + separator);
    }

    private static String numbered(Row row) {
        return IntStream.range(0, row.squares.size())
                .mapToObj(index -> (index % 2 == 0 ? index / 2 + 1 + ". " : "") + row.squares.get(index))
                .collect(joining(" "));
    }

    private static String sheet(Row row) {
        return IntStream.range(0, 64)
                .map(index -> row.squares.indexOf(Square.of(index)) + 1)
                .mapToObj(number -> number == 0 ? " ." : "%2d".formatted(number))
                .collect(joining(" ", "", " "))
                .replaceAll("(.{23}) ", "$1\n");
    }
}
