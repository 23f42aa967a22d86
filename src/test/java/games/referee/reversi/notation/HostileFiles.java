package games.referee.reversi.notation;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.RandomGames;
import games.referee.text.Text;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Files that are made to be slow: a start that picks the format, and then one thing over and over. */
public final class HostileFiles {
    private static final String BOARD = "-".repeat(27) + "OX------XO" + "-".repeat(27);

    public record Recipe(String start, String repeated) {
        public String file(int length) {
            return start + repeated.repeat((length - start.length()) / repeated.length());
        }

        @Override
        public String toString() {
            return Text.excerpt(start, 24) + " then " + Text.excerpt(repeated, 24);
        }
    }

    public static final List<Recipe> ALL = Stream.of(
                    recipes(
                            "",
                            "{\n",
                            "a1\n",
                            "a1\nb1\n",
                            "f5\nd6\n",
                            "1\n",
                            "[",
                            "x",
                            "- ",
                            "1 2 3 4 5 6 7 8\n",
                            BOARD + " X\nf5\n",
                            "?" + BOARD + " X\na1\n",
                            BOARD + "? X\na1\n",
                            "a:\n",
                            "f5 x\n",
                            "a b\n",
                            "a 12\n",
                            "A - B\n",
                            "Ann won\n",
                            "Black: A\n",
                            "Black: A\nf5\n",
                            "Result: x\nf5\n",
                            "A,B,f5d6\n",
                            "black,moves\n",
                            "1. f5\n",
                            "1. f5 * ",
                            "f5\nf6\ne6\nf4\n",
                            "(;B[\n",
                            "a b c d e f g h\n",
                            "Black: ",
                            "so a1 is not it ".repeat(190) + "\n",
                            "so" + " a".repeat(900) + "\n",
                            "Aa Bb ".repeat(400) + "\n",
                            "1/1/26, 8:15 - ",
                            "1-0 ",
                            "a,\"b\n",
                            "a,b,c\n1,2,3\n",
                            "a;b;c\n",
                            "black,white\nblack;white\n",
                            "A 1-0 B\n",
                            "Round 1\n",
                            "Note: a\n",
                            "Date: a\n\nf5\n",
                            "f5d6\nc4e3\nd3c3\ne6f4\n",
                            "a, ".repeat(130) + "\n",
                            "A - B, ".repeat(56) + "\n",
                            "x://a1b2\n",
                            "f5\n" + "--\n".repeat(50)),
                    recipes(
                            "Black,White,Result\n",
                            "A,B,1-0\n",
                            "A,B,A wins\n",
                            "A,B,\n",
                            "A,B,x\n",
                            "A,B,1-0\n\n",
                            "a,\"\"\n"),
                    recipes(
                            "%%Tournament: a\n",
                            "1>2\n", "1>2 ", "1 ", "?", "%\n", "%_%1,a\n", "%_%?,a\n", "%%Tournament:\n1>2\n"),
                    recipes("{\"players_list\":[],\"rounds\":[{\"pairing\":[", "[],", "[", "1,"),
                    recipes("f5", "?", " x", "(", " 1-0", "\n1-0"),
                    recipes(
                            "(;GM[Othello]",
                            "\0",
                            "A ",
                            "(;GM[",
                            ";)(;",
                            "BO[]",
                            "BO[8 ----------------]",
                            "B[]",
                            "\nB[",
                            "\n1"),
                    recipes("(;GM[2]", "(", ")(;", "AB[aa:hh]", "C[", "X[]"),
                    recipes("[Event \"a\"]", "[", "[A \"", "[FEN \"\"]\n", "{", "*", "1. ", "x ", "\n1", "1 "),
                    recipes("Black,Moves,Result,Start\nAnn,f5d6,1-0,\n", ",", "\"", ",a1,\n", ",,*,x\n", "\"\n"),
                    recipes("{\"position\":{\"moves\":[]}}\n", "{}", "{\n", "[\n", "{\"a\":[", "{\"a\":1]", "1"),
                    recipes(
                            questLine("whole", "],\"position\":{\"moves\":[{\"m\":\"f5\"}]}}"),
                            questLine("cut in moves", "],\"position\":{\"moves\":[{\"m\":\"f5\"},"),
                            questLine("cut in players", ","),
                            questLine("cut at position", "],")),
                    recipes(
                            Writers.sheet(RandomGames.whole(1), " ", "()"),
                            "1 2 3 4\n",
                            "1 2 3 4\n1 2 3 4\nx\n",
                            "60,,,,,,,\n",
                            "+\n"))
            .flatMap(recipes -> recipes)
            .toList();

    private HostileFiles() {}

    /** Real games to compare with, one to a line. */
    public static String transcripts(int length) {
        String games = LongStream.range(0, 200)
                .mapToObj(seed -> RandomGames.whole(seed).transcript() + "\n")
                .collect(joining());
        return games.repeat(Math.max(1, length / games.length()));
    }

    /** A game of Othello Quest as far as its second player, and then the rest. */
    private static String questLine(String id, String rest) {
        return "{\"id\":\"" + id
                + "\",\"players\":[{\"id\":\"ann\",\"name\":\"Ann Smith\"},{\"id\":\"bo\",\"name\":\"Bo Jones\"}" + rest
                + "\n";
    }

    private static Stream<Recipe> recipes(String start, String... repeated) {
        return Stream.of(repeated).map(each -> new Recipe(start, each));
    }
}
