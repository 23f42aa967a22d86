package games.referee.bench;

import games.referee.reversi.Perft;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;

/** Leaves a second when the product's move generator counts the games of eleven moves. */
@Fork(2)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 5, time = 2)
public class PerftBenchmark {
    private static final int LEAVES = 212_258_216;

    public static void main(String[] arguments) throws RunnerException {
        new Runner(new OptionsBuilder().include(PerftBenchmark.class.getName()).build()).run();
    }

    @Benchmark
    @OperationsPerInvocation(LEAVES)
    public long depthEleven() {
        long leaves = Perft.fromStart(11);
        if (leaves != LEAVES) {
            throw new IllegalStateException("Counted " + leaves);
        }
        return leaves;
    }
}
