package games.referee.reversi.notation;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Bitboard;
import games.referee.reversi.Color;
import games.referee.reversi.Game;
import games.referee.reversi.Position;
import games.referee.reversi.Score;
import games.referee.reversi.Square;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.format.Zip;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.dhatim.fastexcel.Worksheet;

/** Writes games in each format, in the forms that real files have. */
public final class Writers {
    private Writers() {}

    static String transcript(Game game, String pass, String separator) {
        return game.movesWithPasses().stream()
                        .map(move -> move.isPass() ? pass : move.toString())
                        .collect(joining(separator))
                + " " + score(game) + "\n";
    }

    static String pgn(Game game, int numberStep, String afterNumber) {
        StringBuilder pgn = new StringBuilder("[Black \"Zoë \\\"Z\\\"\"]\n[Result \"" + score(game) + "\"]\n\n");
        for (int index = 0; index < game.steps().size(); index++) {
            pgn.append(index % 2 == 0 ? (1 + index / 2 * numberStep) + "." + afterNumber : "");
            pgn.append(game.steps().get(index).square()).append(index == 7 ? " {a1 (or 2. b2)} " : " ");
        }
        return pgn + score(game).toString() + "\n\n";
    }

    static String ggf(Position start, Game game) {
        String board = String.join(" ", Diagrams.rows(start.board()))
                .replace('.', '-')
                .replace('b', '*')
                .replace('w', 'O');
        String moves = game.movesWithPasses().stream()
                .map(move ->
                        (move.color() == Color.BLACK ? "B[" : "W[") + (move.isPass() ? "PA" : move + "//0.01") + "]")
                .collect(joining());
        return "1 (;GM[Othello]RE[%+d.000]BO[8 %s %s]%s;)\n"
                .formatted(score(game).margin(), board, start.due() == Color.BLACK ? "*" : "O", moves);
    }

    public static byte[] wthor(List<Game> games) {
        ByteBuffer file = ByteBuffer.allocate(16 + 68 * games.size()).order(ByteOrder.LITTLE_ENDIAN);
        file.put(new byte[] {20, 26, 1, 31}).putInt(games.size()).put(12, (byte) 8);
        for (int index = 0; index < games.size(); index++) {
            Game game = games.get(index);
            file.position(16 + 68 * index + 6).put((byte) score(game).black()).put((byte) 0);
            game.steps()
                    .forEach(step -> file.put(
                            (byte) (10 * step.square().row() + step.square().column() + 11)));
        }
        return file.array();
    }

    /** In the order of their names. */
    public static byte[] zip(Map<String, byte[]> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : new TreeMap<>(files).entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** A score sheet, each of whose rows is its cells between these separators. */
    public static String sheet(Game game, String separator, String centre) {
        String[] cells = new String[64];
        Arrays.fill(cells, ".");
        Square.allIn(Bitboard.CENTRE).forEach(square -> cells[square.index()] = centre);
        List<Game.Step> steps = game.steps();
        IntStream.range(0, steps.size())
                .forEach(index -> cells[steps.get(index).square().index()] = String.valueOf(index + 1));
        return IntStream.range(0, 8)
                .mapToObj(row ->
                        Stream.of(cells)
                                        .skip(8L * row)
                                        .limit(8)
                                        .map("%2s"::formatted)
                                        .collect(joining(separator)) + "\n")
                .collect(joining());
    }

    public static String quest(Game game) {
        return game.movesWithPasses().stream()
                .map(move -> "{\"t\":1200,\"m\":\"" + (move.isPass() ? "-" : move) + "\"}")
                .collect(joining(
                        ",", "{\"players\":[{\"name\":\"Ann\"},{\"name\":\"Bo\"}],\"position\":{\"moves\":[", "]}}\n"));
    }

    private static Score score(Game game) {
        return game.end().board().discCount().withEmptySquares();
    }

    /** The files of a zip by their names, to be changed and packed again. */
    public static Map<String, byte[]> partsOf(byte[] zip) {
        Map<String, byte[]> parts = new HashMap<>();
        Zip.unpack(zip, 1 << 20).orElseThrow().forEach(member -> parts.put(member.name(), member.bytes()));
        return parts;
    }

    /** One sheet, with these cells as text. */
    public static byte[] workbook(List<List<String>> rows) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (var book = new org.dhatim.fastexcel.Workbook(file, "test", "1.0")) {
            Worksheet sheet = book.newWorksheet("Games");
            for (int row = 0; row < rows.size(); row++) {
                for (int column = 0; column < rows.get(row).size(); column++) {
                    sheet.value(row, column, rows.get(row).get(column));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }
}
