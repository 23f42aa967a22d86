package games.referee.contract;

import java.util.function.Consumer;

/** A request and what must come back, at any door. */
public record Case(Request request, Consumer<Reply> check) {}
