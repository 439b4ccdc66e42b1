package dev.karakuri.bake;

/** Hears how far a bake has come, on the thread that runs it. */
@FunctionalInterface
public interface BakeProgress {
    /** Called with 0 as the work starts, and after each of its {@code total} steps. To cancel the bake, throw. */
    void reached(long done, long total);
}
