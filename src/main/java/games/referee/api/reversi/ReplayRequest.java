package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import games.referee.api.core.Work;
import games.referee.api.core.field.CommandLineOnly;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Input;
import games.referee.api.core.field.OneOrMany;
import games.referee.reversi.Color;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Export;
import games.referee.reversi.reading.Draft;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.table.Columns;
import games.referee.text.Encoding;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(targets = {ReplayRequest.class, ReplayRequest.GivenTag.class})
public record ReplayRequest(
        @Doc(MOVES_DOC) @Input @Nullable OneOrMany moves,
        @Doc(FROM_DOC) @CommandLineOnly @Nullable Format from,
        @Doc(ENCODING_DOC) @Nullable Encoding encoding,
        @Doc(COLUMNS_DOC) @Nullable Columns columns,
        @Doc(BOARD_DOC) @Input @Nullable OneOrMany board,
        @Doc(TO_MOVE_DOC) @Nullable Color toMove,

        @Doc("Whether to answer with the board after each move") @Nullable
        Boolean includeSteps,

        @Doc("The result, in place of the record's own") @Nullable
        String result,

        @Doc("More tags for the record, as an audit lists them") @Nullable
        List<GivenTag> tags,

        @Doc("The format in which to write the game, as text in the answer") @Nullable
        Written to,

        @Doc(Names.BLACK_DOC) @Nullable String blackName,
        @Doc(Names.WHITE_DOC) @Nullable String whiteName)
        implements GameFields, GameRequest<ReplayAnswer> {

    public record GivenTag(String name, String value) {}

    /** The formats that hold all of a game. */
    public enum Written {
        PGN,
        GGF,
        SGF,
        CSV
    }

    public ReplayAnswer answer() {
        return answer(PlayedGame.of(this));
    }

    @Override
    public ReplayAnswer answer(Entry entry, Work work) {
        return answer(PlayedGame.of(this, entry));
    }

    private ReplayAnswer answer(PlayedGame played) {
        WrittenGame named = played.withItsNames();
        WrittenGame stated = withTags(result == null ? named : GivenResult.applyTo(named, result, "result"));
        String text = to == null
                ? null
                : Conversion.alone(
                        // As its own source, since what the request states is no correction to be noted.
                        new Entry(played.entry().source(), stated),
                        Inspection.of(stated, played.game().start()),
                        Export.valueOf(to.name()),
                        hints());
        return ReplayAnswer.of(played, stated, requireNonNullElse(includeSteps, false), text);
    }

    /** The record's own facts stay. */
    private WrittenGame withTags(WrittenGame game) {
        Draft given = new Draft(Format.PGN, 0);
        for (GivenTag tag : requireNonNullElse(tags, List.<GivenTag>of())) {
            Stream.of(Fact.values())
                    .filter(fact -> fact.name().equalsIgnoreCase(tag.name()))
                    .findFirst()
                    .ifPresentOrElse(
                            fact -> given.note(fact, tag.value()), () -> given.keepTag(tag.name(), tag.value()));
        }
        WrittenGame more = given.toGame();
        WrittenGame tagged = game.withTags(more.otherTags());
        for (Fact fact : more.facts().keySet()) {
            tagged = tagged.fact(fact) == null ? tagged.withFact(fact, requireNonNull(more.fact(fact))) : tagged;
        }
        return tagged;
    }
}
