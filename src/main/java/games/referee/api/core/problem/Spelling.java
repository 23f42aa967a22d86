package games.referee.api.core.problem;

/** How a caller writes the name of a field: as JSON has it, or as a flag. */
public interface Spelling {
    String of(String field);
}
