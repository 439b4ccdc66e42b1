package dev.karakuri.web.internal.substitute;

import java.util.Random;

/** The sequence that {@link Random}'s specification gives for a seed. TeaVM's own ignores its seed. */
public final class SeededRandom extends Random {
    private static final long serialVersionUID = 1;
    private static final long MULTIPLIER = 0x5DEECE66DL;
    private static final int STATE_BITS = 48;
    private static final long STATE_MASK = (1L << STATE_BITS) - 1;

    private long state;

    public SeededRandom() {
        this((long) (Math.random() * STATE_MASK));
    }

    public SeededRandom(long seed) {
        setSeed(seed);
    }

    @Override
    @SuppressWarnings("UnsynchronizedOverridesSynchronized") // A page has one thread.
    public void setSeed(long seed) {
        state = (seed ^ MULTIPLIER) & STATE_MASK;
    }

    private int bits(int count) {
        state = (state * MULTIPLIER + 11) & STATE_MASK;
        return (int) (state >>> (STATE_BITS - count));
    }

    @Override
    public int nextInt() {
        return bits(32);
    }

    @Override
    public int nextInt(int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("bound is " + bound + "; need 1 or more");
        }
        if (Integer.bitCount(bound) == 1) {
            return (int) (((long) bound * bits(31)) >> 31);
        }
        while (true) {
            int drawn = bits(31);
            // The last, incomplete run of values would favour the low ones.
            if (drawn - drawn % bound <= Integer.MAX_VALUE - (bound - 1)) {
                return drawn % bound;
            }
        }
    }

    @Override
    public long nextLong() {
        return ((long) bits(32) << 32) + bits(32);
    }

    @Override
    public boolean nextBoolean() {
        return bits(1) == 1;
    }

    @Override
    public float nextFloat() {
        return bits(24) * 0x1p-24f;
    }

    @Override
    public double nextDouble() {
        return (bits(26) * 0x1p27 + bits(27)) * 0x1p-53;
    }
}
