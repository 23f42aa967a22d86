package games.referee.reversi.diagram;

import static java.util.stream.Collectors.joining;

import games.referee.reversi.reading.UnreadableException;
import games.referee.reversi.record.Setup;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A board as Edax borrows it from chess: rows from 8 down to 1, {@code p} for black and {@code P} for white. */
final class Fen {
    private static final Pattern FORM = Pattern.compile(
            "((?:[1-8pP]{1,9}+/){6,8}[1-8pP]{1,9}+)(\\[[-pP]*+])?(?:\\s++([bw])\\b(?:\\s[-\\s\\d]*+)?)?");

    private Fen() {}

    static boolean recognises(String text) {
        return lengthIn(text) == text.length();
    }

    /** How much of the start of a line is one, or -1. */
    static int lengthIn(String line) {
        int slash = line.indexOf('/');
        Matcher fen = slash > 0 && slash <= 9 && line.length() >= 15 ? FORM.matcher(line) : null;
        return fen != null && fen.lookingAt() ? fen.end() : -1;
    }

    static Setup read(String text) {
        MatchResult parts = FORM.matcher(text).results().findFirst().orElseThrow();
        if (parts.group(2) != null) {
            throw new UnreadableException(
                    "This FEN has discs in hand, as Fairy-Stockfish writes it, and may have the colours"
                            + " the other way round. Only Edax's FEN is read, with p for black and without the brackets.");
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
        String side = parts.group(3);
        return Diagrams.read(String.join("", rows) + (side == null ? "" : " " + side));
    }
}
