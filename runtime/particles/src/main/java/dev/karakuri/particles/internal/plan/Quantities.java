package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.Burst;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.internal.math.HashRandom;

/** Draws a {@link Quantity} or a {@link Burst}'s count from 64 random bits. */
public final class Quantities {
    private Quantities() {}

    public static boolean isRandom(Quantity quantity) {
        return quantity.startMin() != quantity.startMax() || quantity.endMin() != quantity.endMax();
    }

    public static boolean isAlways(Quantity quantity, float value) {
        return quantity.least() == value && quantity.most() == value;
    }

    public static float start(Quantity quantity, long bits) {
        return held(
                quantity, quantity.startMin() + (quantity.startMax() - quantity.startMin()) * HashRandom.first(bits));
    }

    /** The distance from the start to the end that the same bits choose. */
    static float change(Quantity quantity, long bits) {
        float end = quantity.endMin() + (quantity.endMax() - quantity.endMin()) * HashRandom.second(bits);
        return quantity.isRelative() ? end : held(quantity, end) - start(quantity, bits);
    }

    /** The {@link #start} of each of a run of keys, from index {@code at} on, for a quantity that is not clamped. */
    public static void starts(
            Quantity quantity, HashRandom.Use use, int index, long[] keys, int count, float[] dest, int at) {
        float least = quantity.startMin();
        float range = quantity.startMax() - least;
        for (int k = 0; k < count; k++) {
            dest[at + k] = least + range * HashRandom.first(use.roll(keys[k], index));
        }
    }

    /** The same for the {@link #change}. */
    static void changes(
            Quantity quantity, HashRandom.Use use, int index, long[] keys, int count, float[] dest, int at) {
        float leastStart = quantity.isRelative() ? 0 : quantity.startMin();
        float startRange = quantity.isRelative() ? 0 : quantity.startMax() - leastStart;
        float least = quantity.endMin();
        float range = quantity.endMax() - least;
        for (int k = 0; k < count; k++) {
            long bits = use.roll(keys[k], index);
            dest[at + k] = least + range * HashRandom.second(bits) - (leastStart + startRange * HashRandom.first(bits));
        }
    }

    public static float at(Quantity quantity, long bits, float t) {
        float start = start(quantity, bits);
        return quantity.isPlain()
                ? start
                : start + change(quantity, bits) * quantity.curve().at(t);
    }

    public static int count(Burst burst, long bits) {
        return burst.minCount() + (int) ((double) HashRandom.first(bits) * (burst.maxCount() - burst.minCount() + 1));
    }

    /** The greatest magnitude that it can take. */
    public static float largest(Quantity quantity) {
        return Math.max(-quantity.least(), quantity.most());
    }

    private static float held(Quantity quantity, float drawn) {
        return drawn < quantity.clampMin()
                ? quantity.clampMin()
                : drawn > quantity.clampMax() ? quantity.clampMax() : drawn;
    }
}
