package games.referee.reversi.engine;

import java.util.SplittableRandom;

/** The latest lessons, of which the learner draws at random. */
final class Memory {
    /** Weights may outgrow their limits for so many lessons. */
    private static final int BETWEEN_LIMITS = 500_000;

    /** Three to a lesson, and no object for each, since there are tens of millions. */
    private final long[] lessons;

    private long added;

    Memory(int room) {
        lessons = new long[3 * room];
    }

    void add(Lessons.Lesson lesson) {
        int at = (int) (3 * added++ % lessons.length);
        lessons[at] = lesson.own();
        lessons[at + 1] = lesson.other();
        lessons[at + 2] = lesson.value();
    }

    /** Teaches so many lessons, drawn from so many of the latest. Returns the root of the mean squared error, in discs. */
    double teach(Learner learner, long count, long latest, float rate, SplittableRandom random) {
        long drawnFrom = Math.min(latest, Math.min(added, lessons.length / 3));
        double squares = 0;
        for (long step = 1; step <= count; step++) {
            int at = (int) (3 * (added - 1 - random.nextLong(drawnFrom)) % lessons.length);
            float error = learner.learn(lessons[at], lessons[at + 1], (int) lessons[at + 2], rate);
            squares += error * error;
            if (step % BETWEEN_LIMITS == 0) {
                learner.keepWithinLimits();
            }
        }
        return Math.sqrt(squares / count) / Evaluator.DISC;
    }
}
