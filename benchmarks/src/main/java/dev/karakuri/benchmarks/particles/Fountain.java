package dev.karakuri.benchmarks.particles;

/** The work of every case: a steady fountain with gravity, and colour, alpha and size over lives of random length. */
final class Fountain {
    static final float FRAME_SECONDS = 1f / 60;
    static final float SHORTEST_LIFE = 1.5f;
    static final float LONGEST_LIFE = 2.5f;
    static final float SLOWEST = 4;
    static final float FASTEST = 8;
    static final float GRAVITY = 9.8f;

    /** Steps of this length bring it to its steady count quickly. */
    static final float FILL_SECONDS = 0.05f;

    static final int FILL_STEPS = 52;

    private Fountain() {}

    /** The births a second that keep {@code count} alive. */
    static float rate(int count) {
        return count / ((SHORTEST_LIFE + LONGEST_LIFE) / 2);
    }

    static int capacity(int count) {
        return count + count / 10;
    }

    static void checkAlive(int alive, int count) {
        if (Math.abs(alive - count) > 0.04 * count) {
            throw new IllegalStateException(alive + " particles are alive; the case needs " + count);
        }
    }
}
