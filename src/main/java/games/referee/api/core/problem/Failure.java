package games.referee.api.core.problem;

import io.quarkus.runtime.annotations.RegisterForReflection;

/** A problem where an answer would stand: as the value of a direct invoke, or in a batch. */
@RegisterForReflection
public record Failure(Problem error) {}
