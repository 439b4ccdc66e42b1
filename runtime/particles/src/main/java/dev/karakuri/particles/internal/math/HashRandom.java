package dev.karakuri.particles.internal.math;

/**
 * Chance without state: a value is a hash of a key and of what it is for, so that giving an emitter one more feature
 * changes none of its other draws. The mixer is SplitMix64's (Steele, Lea and Flood, 2014).
 */
public final class HashRandom {
    /** What a draw is for. The names are hashed, so renaming one changes what every seed gives. */
    public enum Use {
        DELAY,
        DURATION,
        REST,
        RATE,
        LIFE,
        START_AGE,
        SHAPE,
        SPAWN_SCALE,
        OFFSET,
        SPREAD,
        SPEED,
        HEADING,
        DRIFT,
        ORBIT,
        SIZE,
        HEIGHT,
        ANGLE,
        SPIN,
        ALPHA,
        COLOR,
        PALETTE,
        FRAME,
        FORCE,
        BURST,
        CYCLE,
        BIRTH,
        RGB,
        ALONG,
        SWING,
        TUMBLE,
        EMISSIVE,
        DISSOLVE,
        LIGHT,
        SEED,
        THRUST;

        private final long salt = mix(name().hashCode());

        public long roll(long key) {
            return mix(key + salt);
        }

        public long roll(long key, long index) {
            return child(roll(key), index);
        }
    }

    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private HashRandom() {}

    public static long child(long key, long index) {
        return mix(key + (index + 1) * GOLDEN_RATIO);
    }

    public static long mix(long value) {
        long bits = (value ^ (value >>> 30)) * 0xbf58476d1ce4e5b9L;
        bits = (bits ^ (bits >>> 27)) * 0x94d049bb133111ebL;
        return bits ^ (bits >>> 31);
    }

    /** Numbers in [0, 1) of which any run of indices gives an even spread. */
    public static float spread(long index) {
        return first(index * GOLDEN_RATIO);
    }

    /** A number in [0, 1) from the high bits. */
    public static float first(long bits) {
        return (int) (bits >>> 40) * 0x1p-24f;
    }

    /** Another, from the low bits. */
    public static float second(long bits) {
        return ((int) bits & 0xffffff) * 0x1p-24f;
    }
}
