package games.referee.api.reversi;

import games.referee.api.core.Listener;
import games.referee.api.core.field.Doc;
import games.referee.api.core.field.Inline;
import games.referee.api.core.problem.IllegalMove;
import games.referee.reversi.notation.Format;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;
import org.jspecify.annotations.Nullable;

@RegisterForReflection(
        targets = {AuditAnswer.class, AuditAnswer.Listing.class, AuditAnswer.Fault.class, AuditAnswer.WrongResult.class
        })
public record AuditAnswer(
        Format format,
        int gameCount,
        int faultCount,

        @Doc("Legal games that stop early, which are not faults")
        int unfinishedCount,

        @Doc("The first 1,000") List<Fault> faults,
        @Doc("The first 1,000") List<Listing> unfinished) {

    public record Listing(
            @Doc("Its place in the file, from 1") int game,

            @Doc("The line where it starts, in a text file") @Nullable
            Integer line,

            @Nullable String blackName,
            @Nullable String whiteName) {}

    public enum FaultCode {
        ILLEGAL_MOVE,
        UNREADABLE,
        WRONG_RESULT
    }

    public record Fault(
            @Inline Listing listing,
            FaultCode code,
            String detail,
            @Inline @Nullable IllegalMove illegalMove,
            @Inline @Nullable WrongResult wrongResult) {

        Listener.Remark asRemark() {
            return new Listener.Remark(null, listing.line(), "game " + listing.game() + ": " + detail);
        }
    }

    public record WrongResult(
            @Doc("With wrong-result: what the file says") String recorded,

            @Doc("With wrong-result: the score, black first, with empty squares given to the winner")
            String actual) {}
}
