package games.referee.api.reversi;

import games.referee.api.core.field.Doc;
import games.referee.reversi.notation.Format;
import io.quarkus.runtime.annotations.RegisterForReflection;

@RegisterForReflection
public record ConvertAnswer(
        @Doc("The format of the source") Format format,
        @Doc("The games written") int gameCount,
        @Doc("The games left out") int skippedCount,
        @Doc("The file") String text) {}
