package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.internal.math.FloatKernels;
import dev.karakuri.particles.internal.math.HashRandom;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link Quantity} over life as {@code base + change * curve(t)}. Only the terms that are drawn take a channel. */
public final class LifetimeTrack {
    private final Quantity quantity;
    private final HashRandom.Use use;
    private final int index;
    public final int baseChannel;
    public final int changeChannel;
    public final float fixedBase;
    public final float fixedChange;

    /** Whether the curve is t itself, and so needs no look-up. */
    public final boolean straight;

    public final @Nullable LookupTable curve;
    public final @Nullable LookupTable area;

    public LifetimeTrack(Quantity quantity, HashRandom.Use use, int index, Channels channels) {
        this.quantity = quantity;
        this.use = use;
        this.index = index;
        boolean varies = quantity.varies();
        boolean startIsDrawn = quantity.startMin() != quantity.startMax();
        boolean changeIsDrawn = quantity.endMin() != quantity.endMax() || (startIsDrawn && !quantity.isRelative());
        baseChannel = channels.add(varies ? startIsDrawn : Quantities.isRandom(quantity), 1);
        changeChannel = channels.add(varies && changeIsDrawn, 1);
        fixedBase = varies ? Quantities.start(quantity, 0) : Quantities.at(quantity, 0, 0);
        fixedChange = varies ? Quantities.change(quantity, 0) : 0;
        straight = quantity.curve().equals(Curve.RISE);
        curve = varies ? new LookupTable(t -> quantity.curve().at((float) t)) : null;
        area = varies ? LookupTable.integralOf(quantity.curve()) : null;
    }

    static @Nullable LifetimeTrack unlessZero(Quantity quantity, HashRandom.Use use, Channels channels) {
        return Quantities.isAlways(quantity, 0) ? null : new LifetimeTrack(quantity, use, 0, channels);
    }

    boolean isDrawn() {
        return baseChannel != Channels.NONE || changeChannel != Channels.NONE;
    }

    /** Draws a newborn's terms. */
    public void draw(float[][] page, int i, long particleKey, long cycleKey) {
        long bits = use.roll(quantity.isShared() ? cycleKey : particleKey, index);
        if (baseChannel != Channels.NONE) {
            page[baseChannel][i] = curve == null ? Quantities.at(quantity, bits, 0) : Quantities.start(quantity, bits);
        }
        if (changeChannel != Channels.NONE) {
            page[changeChannel][i] = Quantities.change(quantity, bits);
        }
    }

    /** The same for a run of newborns, from index {@code at} on. */
    public void draw(float[][] page, int at, long[] particleKeys, int count, long cycleKey) {
        if (quantity.isShared() || quantity.isClamped() || (curve == null && !quantity.isPlain())) {
            for (int k = 0; k < count; k++) {
                draw(page, at + k, particleKeys[k], cycleKey);
            }
            return;
        }
        if (baseChannel != Channels.NONE) {
            Quantities.starts(quantity, use, index, particleKeys, count, page[baseChannel], at);
        }
        if (changeChannel != Channels.NONE) {
            Quantities.changes(quantity, use, index, particleKeys, count, page[changeChannel], at);
        }
    }

    public float at(float[][] page, int i, float t) {
        return curve == null ? base(page, i) : base(page, i) + change(page, i) * (straight ? t : curve.nearest(t));
    }

    /** The sum over time from birth to {@code age}, both it and {@code life} in seconds. */
    public float integral(float[][] page, int i, float age, float life) {
        float level = base(page, i) * age;
        return area == null ? level : level + change(page, i) * life * area.smooth(age / life);
    }

    /** The values of a page's first {@code count} particles. */
    public void fill(float[][] page, float[] progress, int count, float[] dest) {
        LookupTable table = curve;
        if (table == null) {
            if (baseChannel == Channels.NONE) {
                Arrays.fill(dest, 0, count, fixedBase);
            } else {
                System.arraycopy(page[baseChannel], 0, dest, 0, count);
            }
            return;
        }
        float[] along = progress;
        if (!straight) {
            for (int i = 0; i < count; i++) {
                dest[i] = table.nearest(progress[i]);
            }
            along = dest;
        }
        float base = baseChannel == Channels.NONE ? fixedBase : 0;
        if (changeChannel == Channels.NONE) {
            FloatKernels.scale(along, fixedChange, base, count, dest);
        } else {
            FloatKernels.multiply(along, page[changeChannel], base, count, dest);
        }
        if (baseChannel != Channels.NONE) {
            FloatKernels.addScaled(page[baseChannel], 1, 0, count, dest);
        }
    }

    private float base(float[][] page, int i) {
        return baseChannel == Channels.NONE ? fixedBase : page[baseChannel][i];
    }

    private float change(float[][] page, int i) {
        return changeChannel == Channels.NONE ? fixedChange : page[changeChannel][i];
    }
}
