package games.referee.reversi.notation;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A text's format, and the way to read it. */
record Recognised(Format format, BiConsumer<String, Sink> reader) {
    /** How many lines are searched for a format that takes more than a glance to recognise. */
    private static final int HEAD = 100;

    /**
     * The first line that opens a game decides, so that a title or a spoiled game before it hides nothing.
     *
     * @param single whether a transcript is one game, however its lines run
     */
    static Optional<Recognised> in(String text, boolean single) {
        Cursor cursor = new Cursor(text);
        int lines = 0;
        int firstMoves = -1;
        for (cursor.skipBlanks();
                !cursor.atEnd() && (firstMoves < 0 || lines < firstMoves + HEAD);
                cursor.skipBlanks()) {
            Recognised marked = markedAt(cursor, lines < HEAD);
            if (marked != null) {
                return Optional.of(marked);
            } else if (lines++ == 0 && NoGames.isBinary(text)) {
                return Optional.empty();
            }
            boolean bare = cursor.seesSquare(cursor.peek() == '"' ? 1 : 0);
            // Moves inside other text may be a comment before a game in another format.
            if (Prose.holdsGame(cursor.takeLine())) {
                firstMoves = firstMoves < 0 ? lines : firstMoves;
                if (bare) {
                    break;
                }
            }
        }
        boolean hasMoves = firstMoves >= 0;
        return Table.in(text)
                .map(table -> new Recognised(
                        table.columns().startsWithMoves() ? Format.TRANSCRIPT : Format.TABLE, table::read))
                .or(() -> Optional.of(transcript(single)).filter(any -> hasMoves));
    }

    static Recognised transcript(boolean single) {
        return new Recognised(Format.TRANSCRIPT, (text, sink) -> Transcript.read(text, sink, single));
    }

    private static @Nullable Recognised markedAt(Cursor cursor, boolean inHead) {
        if (Ggf.opensAt(cursor)) {
            return Sgf.opensAt(cursor) ? new Recognised(Format.SGF, Sgf::read) : new Recognised(Format.GGF, Ggf::read);
        } else if (Pgn.opensAt(cursor) || (inHead && opensAfterComment(cursor))) {
            return new Recognised(Format.PGN, Pgn::read);
        } else if (inHead && opensQuest(cursor)) {
            return new Recognised(Format.QUEST, Quest::read);
        }
        return inHead && Sheet.opensAt(cursor) ? new Recognised(Format.SHEET, Sheet::read) : null;
    }

    /** Not in {@link Quest}, which loads Jackson: the other formats must read without it. */
    private static boolean opensQuest(Cursor cursor) {
        if (cursor.peek() != '{' && cursor.peek() != '[') {
            return false;
        }
        String start = cursor.ahead(8192);
        return start.contains("\"position\"") && start.contains("\"moves\"");
    }

    private static boolean opensAfterComment(Cursor cursor) {
        String start = cursor.peek() == '{' ? cursor.ahead(1100) : "";
        Cursor after = new Cursor(start.substring(start.indexOf('}') + 1));
        after.skipBlanks();
        return Pgn.opensAt(after);
    }
}
