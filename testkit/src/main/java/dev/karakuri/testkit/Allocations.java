package dev.karakuri.testkit;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the heap bytes that code allocates on the calling thread. */
public final class Allocations {
    private static final int ROUNDS = 5;

    private Allocations() {}

    /**
     * The bytes that {@code repeats} runs of {@code work} allocate once warm. It is the least of several rounds, since
     * the JVM itself allocates now and then, when it loads a class or swaps compiled code.
     */
    public static long whenWarm(int repeats, Runnable work) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < repeats; i++) {
                work.run();
            }
            least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
        }
        return least;
    }
}
