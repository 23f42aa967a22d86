package games.referee.reversi.notation;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.Color;
import games.referee.reversi.Position;
import games.referee.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board as Edax borrows it from chess: rows from 8 down to 1, {@code p} for black and {@code P} for white. */
final class Fen {
    private static final Pattern FORM =
            Pattern.compile("((?:[1-8pP]{1,9}+/){6,8}[1-8pP]{1,9}+)(?:\\s++([bw])(?:\\s[-\\s\\d]*+)?)?");

    private Fen() {}

    static boolean recognises(String text) {
        return text.length() < 120
                && text.indexOf('/') > 0
                && FORM.matcher(Text.strip(text)).matches();
    }

    /** Whether a line starts with one. */
    static boolean starts(String line) {
        int slash = line.indexOf('/');
        return slash > 0
                && slash <= 9
                && line.length() >= 15
                && FORM.matcher(line).lookingAt();
    }

    static Diagram read(String text) {
        Matcher parts = FORM.matcher(Text.strip(text));
        if (!parts.matches()) {
            throw new IllegalArgumentException("Not recognised as FEN");
        }
        List<String> rows = new ArrayList<>();
        for (String rank : parts.group(1).split("/", -1)) {
            rows.add(
                    0,
                    rank.chars()
                            .mapToObj(c -> c == 'p' ? "b" : c == 'P' ? "w" : ".".repeat(c - '0'))
                            .collect(joining()));
        }
        if (rows.size() != 8) {
            throw Rows.wrongCount(rows.size());
        }
        for (int row = 0; row < 8; row++) {
            if (rows.get(row).length() != 8) {
                throw Rows.wrongRow(row + 1, rows.get(row).length());
            }
        }
        String side = parts.group(2);
        return Diagram.read(String.join("", rows) + (side == null ? "" : " " + side));
    }

    static String write(Position position) {
        List<String> rows = new ArrayList<>(Diagram.rows(position.board()));
        Collections.reverse(rows);
        String discs = String.join("/", rows).replace('b', 'p').replace('w', 'P');
        for (int empty = 8; empty > 0; empty--) {
            discs = discs.replace(".".repeat(empty), String.valueOf(empty));
        }
        return discs + (position.due() == Color.BLACK ? " b" : " w") + " - - 0 1";
    }
}
