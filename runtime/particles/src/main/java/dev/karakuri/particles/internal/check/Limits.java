package dev.karakuri.particles.internal.check;

/** The limits of an effect's settings. */
public final class Limits {
    public static final int MAX_CAPACITY = 2_000_000;
    static final int MAX_KEYS = 1024;
    public static final int MAX_BURSTS = 1024;
    public static final int MAX_FORCES = 16;
    public static final int MAX_FRAMES = 1024;

    private Limits() {}
}
