package games.referee.api.reversi;

import static java.nio.charset.StandardCharsets.UTF_8;

import games.referee.api.core.Item;
import games.referee.api.core.Limits;
import games.referee.api.core.Listener;
import games.referee.api.core.Splitter;
import games.referee.api.core.field.Binary;
import games.referee.api.core.problem.ProblemCode;
import games.referee.api.core.problem.Refusal;
import games.referee.reversi.diagram.Diagrams;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.GameFile;
import games.referee.reversi.notation.Hints;
import games.referee.reversi.notation.SkippedLine;
import games.referee.reversi.notation.TooLargeException;
import games.referee.reversi.reading.Sink;
import games.referee.reversi.reading.UnreadableException;
import java.util.ArrayList;
import java.util.List;

/** Makes a request of each game or board in a file. */
record FileOfMany<Q extends GameRequest<A>, A>(Contents.Input input) implements Splitter<Q, A> {

    @Override
    public boolean holdsMany(Q flags, byte[] body) {
        return Contents.of(input, body, flags.hints()) != Contents.ONE;
    }

    @Override
    public void split(Q flags, byte[] body, Limits limits, Sink<A> sink) {
        switch (Contents.of(input, body, flags.hints())) {
            case ONE -> handWhole(body, flags.hints(), sink);
            case BOARDS -> splitBoards(flags.hints().decode(body), sink);
            case GAMES -> {
                flags.checkThatItSuitsEachGame();
                new Upload(null, new Binary(body), flags.hints())
                        .read(limits, entry -> handGame(flags, entry, sink), line -> skip(line, sink));
            }
        }
    }

    /** It is answered as it would be alone, and read here only for what a file of many would say of it. */
    private void handWhole(byte[] body, Hints hints, Sink<A> sink) {
        List<Entry> games = new ArrayList<>();
        List<SkippedLine> skipped = new ArrayList<>();
        try {
            GameFile.read(hints.decode(body), hints, games::add, skipped::add);
        } catch (UnreadableException | TooLargeException noGame) {
            // It is a board, or its answer gives the cause.
        }
        if (games.isEmpty() || input == Contents.Input.BOARD) {
            sink.body(new Item.Place(null, 1, 1), List.of(), null, body);
        } else {
            skipped.forEach(line -> skip(line, sink));
            sink.body(
                    new Item.Place(null, 1, games.get(0).line()),
                    games.get(0).game().players(),
                    games.get(0).game(),
                    body);
        }
    }

    private void splitBoards(String text, Sink<A> sink) {
        Item.Place.forEachLine(
                text, line -> !Contents.isComment(line), (place, board) -> handBoard(place, board, sink));
    }

    /** An operation that takes games would read a damaged board as moves, and name the wrong cause. */
    private void handBoard(Item.Place place, String board, Sink<A> sink) {
        try {
            Diagrams.read(PuzzleInput.splitOffRival(board).rest());
            // The mark keeps it from being read in the file's encoding again.
            sink.body(place, List.of(), null, ("\uFEFF" + board).getBytes(UTF_8));
        } catch (UnreadableException e) {
            sink.item(place, List.of(), null, work -> {
                throw ProblemCode.UNREADABLE.refusal(e.detail());
            });
        }
    }

    private void handGame(Q flags, Entry entry, Sink<A> sink) {
        Item.Place place =
                new Item.Place(entry.source().member(), entry.source().number(), entry.line());
        if (entry.game().isWithoutMoves()) {
            sink.passOver(place, entry.game().players(), entry.game());
            return;
        }
        sink.item(place, entry.game().players(), entry.game(), work -> {
            try {
                return flags.answer(entry, work);
            } catch (Refusal refusal) {
                throw refusal.without("moves");
            }
        });
    }

    private void skip(SkippedLine line, Sink<A> sink) {
        sink.skip(new Listener.Remark(line.member(), line.line(), "skipped: " + line.text()));
    }
}
