package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Inline;
import games.referee.api.core.problem.IllegalMove;
import games.referee.reversi.Color;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Position;
import games.referee.reversi.Score;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.record.Fact;
import games.referee.reversi.record.Format;
import games.referee.reversi.record.Inspection;
import games.referee.reversi.record.WrittenGame;
import games.referee.reversi.writing.PlainResult;
import games.referee.reversi.writing.Tags;
import games.referee.text.Text;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(
        targets = {
            AuditAnswer.class,
            AuditAnswer.Listing.class,
            AuditAnswer.FaultyGame.class,
            AuditAnswer.AnyGame.class,
            AuditAnswer.Tag.class,
            AuditAnswer.WrongResult.class,
            AuditAnswer.Skipped.class
        })
public record AuditAnswer(
        @Doc("That of the first game, unless the file is a zip or a workbook")
        Format format,

        @Doc("With or without moves") int gameCount,
        int faultCount,

        @Doc("Legal games that stop early, which are not faults")
        int unfinishedCount,

        @Doc("Lines with text that is no part of a game, such as titles and pairings that have not been played")
        int skippedLineCount,

        @Doc("The first 1,000") List<FaultyGame> faults,
        @Doc("The first 1,000") List<Listing> unfinished,
        @Doc("The first 1,000") List<Skipped> skippedLines,

        @Doc("The headers of the columns that are kept without being understood")
        List<String> otherColumns,

        @Doc("Every game, good or not, from offset on; null without includeGames") @Nullable
        List<AnyGame> games) {

    static final String FAULT_LINE_DOC = "The line of the move or the text at fault";
    static final String KEY_DOC = "The player's key, as in the standings; null without a name, or for a bye";

    public record Listing(
            @Doc("Its place in its file, from 1") int game,
            @Doc("Its place in the whole input, from 1") int index,

            @Doc("Its file in a zip, or its sheet") @Nullable
            String file,

            @Doc("The line where it starts, in a text file") @Nullable
            Integer line,

            @Nullable String blackName,
            @Nullable String whiteName,
            @Doc("As it is written") @Nullable String date,
            @Nullable String event,
            @Nullable String round,

            @Doc("The moves as written, with ?? for one that cannot be read; passes only if one is the fault")
            String moves,

            @Doc("How many moves are written, without passes")
            int moveCount,

            @Doc("The result that the file gives") @Nullable String recorded,
            @Doc("Null for the standard start") @Nullable Start start) {

        static Listing of(Entry entry, int index, Inspection inspection) {
            WrittenGame game = entry.game();
            IllegalMoveException illegal = inspection.replay().illegal();
            Position start = inspection.replay().game().start();
            return new Listing(
                    entry.source().number(),
                    index,
                    entry.source().member(),
                    game.line(),
                    game.fact(Fact.BLACK),
                    game.fact(Fact.WHITE),
                    game.fact(Fact.DATE),
                    game.fact(Fact.EVENT),
                    game.fact(Fact.ROUND),
                    game.transcript(illegal != null && illegal.move().isPass()),
                    game.moveCount(),
                    inspection.wrongResult() == null
                            ? game.recorded()
                            : inspection.wrongResult().text(),
                    start.equals(Position.START) ? null : Start.of(start));
        }
    }

    public record FaultyGame(
            @Inline Listing listing,
            Inspection.Fault code,
            String detail,
            @Doc(FAULT_LINE_DOC) @Nullable Integer faultLine,
            @Inline @Nullable IllegalMove illegalMove,
            @Inline @Nullable WrongResult wrongResult) {

        static FaultyGame of(Listing listing, Inspection inspection, String detail) {
            return new FaultyGame(
                    listing,
                    requireNonNull(inspection.fault()),
                    detail,
                    inspection.faultLine(),
                    Faults.illegalMoveOf(inspection),
                    WrongResult.of(inspection));
        }
    }

    public record AnyGame(
            @Inline Listing listing,
            @Doc("Null if it has no fault") Inspection.@Nullable Fault code,
            @Nullable String detail,
            @Doc(FAULT_LINE_DOC) @Nullable Integer faultLine,
            @Inline @Nullable IllegalMove illegalMove,
            @Inline @Nullable WrongResult wrongResult,

            @Doc("The recorded result without names or komi, as repair and replace take it") @Nullable
            String result,

            @Doc("The final score, with empty squares given to the winner; null unless the moves end the game")
            @Nullable
            Score score,

            @Doc(KEY_DOC) @Nullable String blackKey,
            @Doc(KEY_DOC) @Nullable String whiteKey,

            @Doc("What the record says besides its names, start and result, as PGN's tags")
            List<Tag> tags) {

        static AnyGame of(Listing listing, Inspection inspection, String detail) {
            WrittenGame game = inspection.game();
            return new AnyGame(
                    listing,
                    inspection.fault(),
                    inspection.fault() == null ? null : detail,
                    inspection.faultLine(),
                    Faults.illegalMoveOf(inspection),
                    WrongResult.of(inspection),
                    PlainResult.of(inspection).orElse(null),
                    game.isReadable() && inspection.replay().isFinished() ? inspection.score() : null,
                    keyOf(game.playerOf(Color.BLACK)),
                    keyOf(game.playerOf(Color.WHITE)),
                    Tags.descriptive(game).stream()
                            .map(tag -> new Tag(tag.name(), tag.value()))
                            .toList());
        }

        private static @Nullable String keyOf(@Nullable String name) {
            return name == null ? null : Text.keyOf(name);
        }
    }

    public record Tag(String name, String value) {}

    public record WrongResult(
            @Doc(
                    "With wrong-result, if the moves end the game: the score, black first, with empty squares given to the winner")
            String actual) {

        static @Nullable WrongResult of(Inspection inspection) {
            return inspection.wrongResult() == null || !inspection.replay().isFinished()
                    ? null
                    : new WrongResult(inspection.score().toString());
        }
    }

    public record Skipped(
            @Doc("Its file in a zip, or its sheet") @Nullable
            String file,

            @Doc("Null for a whole file in a zip that is not text") @Nullable
            Integer line,

            @Doc("Its first 80 characters, or what such a file is")
            String text) {}
}
