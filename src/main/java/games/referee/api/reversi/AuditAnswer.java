package games.referee.api.reversi;

import static java.util.Objects.requireNonNull;

import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Inline;
import games.referee.api.core.problem.IllegalMove;
import games.referee.reversi.Color;
import games.referee.reversi.IllegalMoveException;
import games.referee.reversi.Position;
import games.referee.reversi.notation.Entry;
import games.referee.reversi.notation.Format;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(
        targets = {
            AuditAnswer.class,
            AuditAnswer.Listing.class,
            AuditAnswer.FaultyGame.class,
            AuditAnswer.WrongResult.class
        })
public record AuditAnswer(
        Format format,
        int gameCount,
        int faultCount,

        @Doc("Legal games that stop early, which are not faults")
        int unfinishedCount,

        @Doc("Lines with text but no game, such as titles and headers")
        int skippedLineCount,

        @Doc("The first 1,000") List<FaultyGame> faults,
        @Doc("The first 1,000") List<Listing> unfinished) {

    public record Listing(
            @Doc("Its place in its file, from 1") int game,
            @Doc("Its file, in a zip") @Nullable String file,

            @Doc("The line where it starts, in a text file") @Nullable
            Integer line,

            @Nullable String blackName,
            @Nullable String whiteName,

            @Doc("The moves as written, with ?? for one that cannot be read; passes only if one is the fault")
            String moves,

            @Doc("How many moves are written, without passes")
            int moveCount,

            @Doc("The result that the file gives") @Nullable String recorded,
            @Doc("Null for the standard start") @Nullable Start start) {

        static Listing of(Inspection inspection) {
            Entry entry = inspection.entry();
            IllegalMoveException illegal = inspection.replay().illegal();
            Position start = inspection.replay().game().start();
            return new Listing(
                    entry.source().number(),
                    entry.source().member(),
                    entry.line(),
                    entry.nameOf(Color.BLACK),
                    entry.nameOf(Color.WHITE),
                    entry.transcript(illegal != null && illegal.move().isPass()),
                    entry.moveCount(),
                    inspection.wrongResult() == null
                            ? entry.recorded()
                            : inspection.wrongResult().text(),
                    start.equals(Position.START) ? null : Start.of(start));
        }
    }

    public enum FaultCode {
        ILLEGAL_MOVE,
        UNREADABLE,
        WRONG_RESULT
    }

    public record FaultyGame(
            @Inline Listing listing,
            FaultCode code,
            String detail,

            @Doc("The line of the move or the text at fault") @Nullable
            Integer faultLine,

            @Inline @Nullable IllegalMove illegalMove,
            @Inline @Nullable WrongResult wrongResult) {

        static FaultyGame of(Inspection inspection) {
            return new FaultyGame(
                    Listing.of(inspection),
                    requireNonNull(inspection.fault()),
                    inspection.detail(),
                    inspection.faultLine(),
                    inspection.illegalMove(),
                    inspection.wrongResult() == null
                            ? null
                            : new WrongResult(inspection.score().toString()));
        }
    }

    public record WrongResult(
            @Doc("With wrong-result: the score, black first, with empty squares given to the winner")
            String actual) {}
}
