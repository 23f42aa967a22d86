package games.referee.api.core;

/** How an operation with the field {@code to} gives the command line's files of games back as one file. */
public interface Rewriter<Q> {

    /** What the command line says of its input, besides the request's own fields. */
    record Input(Selection selection, boolean severalFiles) {}

    /** The {@code flags} are a request that has the caller's options and an empty input. */
    Joiner.Joint<Answer> start(Q flags, Input input, Work work);
}
