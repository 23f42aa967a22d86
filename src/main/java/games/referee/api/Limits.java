package games.referee.api;

import games.referee.api.problem.ProblemCode;

/** The sizes beyond which every door answers {@code too-large}. */
public final class Limits {

    public static final int BODY_BYTES = 4 * 1024 * 1024;
    public static final int BATCH_ITEMS = 10_000;

    /** Lambda returns 6 MiB at most; the rest is room for the envelope of a gateway response. */
    static final int ANSWER_BYTES = 6 * 1024 * 1024 - 1024;

    private Limits() {}

    static void checkBody(int bytes) {
        if (bytes > BODY_BYTES) {
            throw ProblemCode.TOO_LARGE.refusal("The body is over 4 MiB (" + BODY_BYTES + " bytes); send it in parts.");
        }
    }

    static void checkBatch(int items) {
        if (items > BATCH_ITEMS) {
            throw ProblemCode.TOO_LARGE.refusal(
                    "The batch has " + items + " items; send at most " + BATCH_ITEMS + " at a time.");
        }
    }

    static void checkAnswer(long bytes) {
        if (bytes > ANSWER_BYTES) {
            throw ProblemCode.TOO_LARGE.refusal(
                    "The answer would be over the 6 MiB that Lambda can return; ask for less at a time.");
        }
    }

    /** The bytes that a text takes as a JSON string, which is how the tightest door, the gateway, carries it. */
    static long sizeInEnvelope(String text) {
        long size = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c < ' ' || Character.isSurrogate(c)) {
                size += 6;
            } else if (c < 0x80) {
                size += c == '"' || c == '\\' ? 2 : 1;
            } else {
                size += c < 0x800 ? 2 : 3;
            }
        }
        return size;
    }
}
