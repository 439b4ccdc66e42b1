package dev.karakuri.web.internal.substitute;

/** Stands for {@code ReentrantLock}, which Jackson takes around code that never yields. */
public final class SingleThreadLock {
    public void lock() {
        // JavaScript has one thread.
    }

    public void unlock() {
        // Nothing was locked.
    }
}
