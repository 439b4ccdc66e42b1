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
