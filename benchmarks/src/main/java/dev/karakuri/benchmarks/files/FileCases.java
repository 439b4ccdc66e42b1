package dev.karakuri.benchmarks.files;

import dev.karakuri.benchmarks.Bench;
import dev.karakuri.benchmarks.Case;
import dev.karakuri.benchmarks.Timing;
import java.util.List;
import java.util.Map;
import org.openjdk.jmh.runner.RunnerException;

/** The time for each entry of a zip at ten times the usual size, beside ours at the usual one: 1 is linear. */
public final class FileCases {
    private static final int USUAL_ENTRIES = 9000;

    private FileCases() {}

    /** Lists the cases. */
    public static List<Case> growth(Bench bench) {
        return List.of(new Case(
                "filegrowth.zip",
                "ns/entry",
                0,
                () -> zip(bench, 10 * USUAL_ENTRIES),
                () -> zip(bench, USUAL_ENTRIES)));
    }

    private static Timing zip(Bench bench, int entries) throws RunnerException {
        return Timing.of(
                bench.nanos(ZipBenchmark.class, "survey", Map.of("entries", Integer.toString(entries))) / entries);
    }
}
