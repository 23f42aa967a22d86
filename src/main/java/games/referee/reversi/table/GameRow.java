package games.referee.reversi.table;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.reading.Clues;
import games.referee.reversi.reading.Cursor;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.reading.MoveRun;
import games.referee.reversi.reading.ResultText;
import games.referee.reversi.reading.ResultWord;
import games.referee.reversi.reading.Role;
import games.referee.reversi.reading.Run;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.Statement;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Flaw;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Place;
import games.referee.reversi.record.WrittenGame;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Makes a game of a row.
 *
 * @param signedMargins whether some margins have a minus, so that the others have only lost their plus
 */
record GameRow(Header header, int indexOfHeader, char separator, boolean signedMargins) {
    private static final Pattern NO_LETTERS = Pattern.compile("\\P{L}++");
    /** Fewer squares than this, under a header that is not understood, may be an id. */
    private static final int TELLING_MOVES = 8;

    void read(Row row, Sink sink) {
        Draft game = new Draft(Format.TABLE, row.line());
        int columns = header.names().size();
        if (row.cells().size() > columns && row.cells().stream().skip(columns).anyMatch(cell -> !cell.isEmpty())) {
            sink.accept(failed(
                    game,
                    "has " + row.cells().size() + " cells, and its header " + columns
                            + "; each column needs a header, all in one row"
                            + (separator == '\t'
                                    ? "."
                                    : ", and a cell that holds '" + separator + "' needs quotes around it.")));
            return;
        }
        List<Statement> statements = new ArrayList<>();
        List<Place> moves = new ArrayList<>(1);
        for (int column = 0; column < columns; column++) {
            if (!row.cell(column).isEmpty()) {
                readCell(row, column, game, statements, moves);
            } else if (header.roles().get(column).isResult()) {
                // A correction may fill it.
                game.resultAt(header.roles().get(column).part(), placeOf(row, column));
            }
        }
        readMoves(row, moves.isEmpty() ? movesElsewhere(row) : moves, game, statements);
        Statement.tellAll(statements, game);
        if (!game.isEmpty() || game.start() != null || isAGameWithoutMoves(game, statements)) {
            sink.accept(game);
        } else if (Clues.squaresInARow(row.text()) > 1 || hasAScore(row, statements)) {
            sink.accept(failed(
                    new Draft(Format.TABLE, row.line()),
                    "is " + Text.quote(row.text().replace('\t', ' '))
                            + ", which seems to hold a result or moves, but is no game. A row needs its moves, or both names and"
                            + " a result, each under its header. A bye has the opponent Bye."));
        } else {
            sink.skip(row.line(), row.text(), game);
        }
    }

    private void readCell(Row row, int column, Draft game, List<Statement> statements, List<Place> moves) {
        String cell = row.cell(column);
        Place place = placeOf(row, column);
        Role role = header.roles().get(column);
        if (role == Role.MOVES && isMoves(cell)) {
            moves.add(place);
        } else if (role == Role.START) {
            Diagrams.readStart(
                    game,
                    "The column " + Text.quote(header.names().get(column))
                            + " is taken for a start board, unless columns calls it a note. In line " + row.line()
                            + " it",
                    cell,
                    row.line());
        } else if (role == Role.MOVES || role == Role.REASON) {
            // It may count the moves, or say why there are none.
            if (ResultWord.reasonIn(cell) != null
                    || cell.equalsIgnoreCase(WrittenGame.BYE)
                    || namesAPlayer(cell, row)) {
                statements.add(new Statement(Role.REASON, cell, row.line(), place));
            } else {
                game.keepTag(header.names().get(column), cell);
            }
        } else if (role == Role.OTHER || role == Role.NOTE) {
            game.keepTag(header.names().get(column), cell);
        } else if (role.isName() && !Character.isLetterOrDigit(cell.charAt(0)) && isNobody(cell)) {
            game.note(requireNonNull(role.fact()), cell.length() > 2 ? WrittenGame.BYE : "");
        } else if (!role.isResult() || cell.equals("*") || !ResultText.isNone(cell) || role == Role.WINNER) {
            boolean plus = role == Role.MARGIN && signedMargins && Cursor.isDigit(cell.charAt(0));
            statements.add(new Statement(role, plus ? "+" + cell : cell, row.line(), place));
        }
    }

    private Place placeOf(Row row, int column) {
        return new Place.Cell(row.index(), column, indexOfHeader, separator);
    }

    /** What is said of a player may change who won, so it has to be understood. */
    private boolean namesAPlayer(String cell, Row row) {
        return IntStream.range(0, header.roles().size())
                .anyMatch(column -> header.roles().get(column).isName() && Text.hasTheWord(cell, row.cell(column)));
    }

    /** A dash, or such as {@code (bye)}. */
    private static boolean isNobody(String name) {
        return (name.length() == 1 && ResultText.isDash(name.charAt(0)))
                || NO_LETTERS.matcher(name).replaceAll("").equalsIgnoreCase(WrittenGame.BYE);
    }

    private static boolean isMoves(String cell) {
        return Clues.squaresInARow(cell) > 0
                || cell.startsWith("??")
                || (cell.length() > 1 && Cursor.moveIn(cell) != null)
                || (cell.length() == 2 && Cursor.isLetter(cell.charAt(0)) && Cursor.isDigit(cell.charAt(1)));
    }

    /** Moves show what they are under any header that is not a note's. */
    private List<Place> movesElsewhere(Row row) {
        return IntStream.range(0, header.names().size())
                .filter(column -> header.roles().get(column) == Role.OTHER
                        && row.cell(column).length() >= 2 * TELLING_MOVES
                        && Clues.squaresInARow(row.cell(column)) >= TELLING_MOVES)
                .mapToObj(column -> placeOf(row, column))
                .toList();
    }

    /** Several cells hold a move each, or else the same game. */
    private void readMoves(Row row, List<Place> places, Draft game, List<Statement> statements) {
        String moves = "";
        for (Place place : places) {
            String cell = row.cell(((Place.Cell) place).column());
            if (moves.isEmpty() || cell.length() <= "pass".length()) {
                moves = moves.isEmpty() ? cell : moves + " " + cell;
            } else if (!cell.equalsIgnoreCase(moves)) {
                failed(game, "has different moves in two columns; keep one.");
            }
        }
        if (places.isEmpty()) {
            int column = header.roles().indexOf(Role.MOVES);
            game.movesAt(column >= 0 && row.cell(column).isEmpty() ? List.of(placeOf(row, column)) : List.of());
            return;
        }
        Run link = moves.contains("://") ? Run.longestIn(moves, 0, moves.length()) : null;
        String text = link == null ? moves.replace('\n', ' ') : moves.substring(link.first(), link.last());
        Cursor cursor = new Cursor(text, row.line());
        if (cursor.take("1.") || cursor.take("1 ")) {
            cursor.skipBlanks();
        }
        MoveRun.take(cursor, game);
        game.movesAt(places);
        String rest = Text.strip(text.substring(cursor.index()));
        if (game.isEmpty()) {
            game.addUnreadable(cursor.spot());
        } else if (rest.chars().anyMatch(Character::isLetterOrDigit)) {
            statements.add(new Statement(Role.RESULT, rest, row.line(), places.get(0)));
        }
    }

    /** Without a board to bear it out, a result has to be beyond doubt. */
    private boolean isAGameWithoutMoves(Draft game, List<Statement> statements) {
        boolean paired = game.fact(Fact.BLACK) != null && game.fact(Fact.WHITE) != null;
        for (Statement statement : statements) {
            String value = statement.value();
            boolean ofBoth = statement.role() == Role.RESULT || statement.role() == Role.SCORE;
            if (ofBoth && (value.equals("*") || (header.has(Role.START) && !paired))) {
                // Referee writes a game that has not begun so, even one without names.
                return true;
            } else if (statement.role().fact() != null && Row.holdsMoves(value)) {
                return false;
            } else if (statement.role().isName() && Clues.isABye(value) && !value.equalsIgnoreCase(WrittenGame.BYE)) {
                // It may be a bye in another language, or somebody's name.
                return false;
            } else if (ofBoth && value.equals("0")) {
                failed(game, "has the result 0, which may be a draw or a loss. Write 1/2-1/2 or 0-1.");
            } else if (ofBoth
                    && header.roles().indexOf(Role.WHITE) < header.roles().indexOf(Role.BLACK)
                    && Cursor.isDigit(value.charAt(0))
                    && !header.has(Role.WINNER)
                    && ResultText.read(value)
                            .filter(result -> result.sign() == 0)
                            .isEmpty()) {
                failed(
                        game,
                        "has white before black, so " + Text.quote(value) + " may be read either way. Put the"
                                + " column of black first, or name the winner.");
            }
        }
        return paired
                && (game.hasAResult() || !game.isReadable() || game.toGame().isBye());
    }

    /** The points and discs of a table of standings are none. */
    private boolean hasAScore(Row row, List<Statement> statements) {
        return row.cells().stream()
                        .anyMatch(cell -> Row.holdsAResult(cell)
                                || Clues.isABye(NO_LETTERS.matcher(cell).replaceAll("")))
                || ((header.headsGames() || header.has(Role.BLACK_SCORE))
                        && Clues.hasAScore(statements.stream()
                                .filter(statement -> statement.role().isResult()
                                        || statement.role().isName())
                                .map(Statement::value)
                                .collect(joining(" "))));
    }

    private static Draft failed(Draft game, String cause) {
        game.fail(Flaw.Kind.SYNTAX, game.line(), () -> "Line " + game.line() + " " + cause);
        return game;
    }
}
