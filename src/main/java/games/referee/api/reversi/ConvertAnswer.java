package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.reversi.record.Format;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.util.List;

@RegisterForReflection(targets = {ConvertAnswer.class, ConvertAnswer.LeftOut.class})
public record ConvertAnswer(
        @Doc("The format of the source") Format format,
        @Doc("The games written") int gameCount,
        @Doc("The games that skipFaulty left out") int skippedCount,
        @Doc("The first 1,000 of those") List<LeftOut> skipped,
        @Doc("The file") String text) {

    public record LeftOut(
            @Doc("Its place in the whole input, from 1") int index, String detail) {}
}
