package games.referee.reversi.notation;

import games.referee.reversi.Color;
import games.referee.reversi.GameRecord;
import games.referee.reversi.Move;
import games.referee.reversi.Position;
import games.referee.reversi.Replay;
import games.referee.reversi.Result;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.record.WrittenMove;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game of a file, and where it was found. */
public final class Entry {
    private final Source source;
    private final WrittenGame game;

    /**
     * Where an entry was found.
     *
     * @param member its file within a zip
     * @param number its place in that file, from 1
     */
    public record Source(Format format, @Nullable String member, int number) {}

    Entry(Source source, WrittenGame game) {
        this.source = source;
        this.game = game;
    }

    public Source source() {
        return source;
    }

    /** The game as it is written, for {@link Inspection} to check. */
    public WrittenGame game() {
        return game;
    }

    /** Where the game starts, in a file that has lines. */
    public @Nullable Integer line() {
        return game.line();
    }

    public @Nullable String nameOf(Color color) {
        return game.fact(Fact.nameOf(color));
    }

    /** The board that the game starts from, if the record has one, with the side to move if that is stated. */
    public @Nullable Diagram start() {
        return game.start() == null ? null : Diagram.of(game.start());
    }

    /** @deprecated use {@link WrittenMove#line} */
    @Deprecated
    public @Nullable Integer lineOf(int move) {
        return game.line() == null || move >= game.moves().size()
                ? game.line()
                : Integer.valueOf(game.moves().get(move).line());
    }

    /** @deprecated use {@link WrittenGame#fact} */
    @Deprecated
    public @Nullable String tag(Tag tag) {
        return game.fact(Fact.valueOf(tag.name()));
    }

    /** @deprecated use {@link WrittenGame#moves} */
    @Deprecated
    public List<Optional<Move>> moves() {
        return game.moves().stream()
                .map(move -> Optional.ofNullable(move.move()))
                .toList();
    }

    /** @deprecated use {@link WrittenGame#moveCount} */
    @Deprecated
    public int moveCount() {
        return game.moveCount();
    }

    /** @deprecated use {@link WrittenGame#transcript} */
    @Deprecated
    public String transcript(boolean withPasses) {
        return game.transcript(withPasses);
    }

    /** @deprecated use {@link WrittenGame#results} */
    @Deprecated
    public List<Result> results() {
        return game.results();
    }

    /** @deprecated use {@link WrittenGame#award} */
    @Deprecated
    public @Nullable Result award() {
        return game.award();
    }

    /** @deprecated use {@link WrittenGame#recorded} */
    @Deprecated
    public @Nullable String recorded() {
        return game.recorded();
    }

    /** @deprecated use {@link WrittenGame#flaws} */
    @Deprecated
    public List<Fault> faults() {
        return game.flaws().stream().map(Fault::of).toList();
    }

    /** @deprecated use {@link WrittenGame#isReadable} */
    @Deprecated
    public boolean isReadable() {
        return game.isReadable();
    }

    /** @deprecated use {@link WrittenGame#play} */
    @Deprecated
    public Replay play() {
        return game.play();
    }

    /** @deprecated use {@link WrittenGame#playFrom} */
    @Deprecated
    public Replay playFrom(Position position) {
        return game.playFrom(position);
    }

    /** @deprecated use {@link #game} */
    @Deprecated
    public GameRecord toRecord() {
        if (!game.isReadable()) {
            throw new UnreadableException(game.flaws().get(0).detail());
        }
        return new GameRecord(
                game.start() == null ? null : game.start().position(),
                game.moves().stream().map(WrittenMove::move).toList(),
                game.results());
    }
}
