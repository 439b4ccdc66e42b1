package dev.karakuri.particles;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A {@link Quantity} over life as {@code base + change * curve(t)}. Only the terms that are drawn take a channel. */
final class Track {
    private final Quantity quantity;
    private final Dice.Use use;
    private final int index;
    private final int baseChannel;
    private final int changeChannel;
    private final float fixedBase;
    private final float fixedChange;
    private final boolean straight;
    private final @Nullable Table curve;
    private final @Nullable Table area;

    Track(Quantity quantity, Dice.Use use, int index, Channels channels) {
        this.quantity = quantity;
        this.use = use;
        this.index = index;
        boolean varies = quantity.varies();
        boolean startIsDrawn = quantity.startMin() != quantity.startMax();
        boolean changeIsDrawn = quantity.endMin() != quantity.endMax() || (startIsDrawn && !quantity.isRelative());
        baseChannel = channels.add(varies ? startIsDrawn : quantity.isRandom(), 1);
        changeChannel = channels.add(varies && changeIsDrawn, 1);
        fixedBase = varies ? quantity.start(0) : quantity.at(0, 0);
        fixedChange = varies ? quantity.change(0) : 0;
        straight = quantity.curve().equals(Curve.RISE);
        curve = varies ? new Table(t -> quantity.curve().at((float) t)) : null;
        area = varies ? Table.integralOf(quantity.curve()) : null;
    }

    static @Nullable Track unlessZero(Quantity quantity, Dice.Use use, Channels channels) {
        return quantity.isAlways(0) ? null : new Track(quantity, use, 0, channels);
    }

    boolean isDrawn() {
        return baseChannel != Channels.NONE || changeChannel != Channels.NONE;
    }

    /** Draws a newborn's terms. */
    void draw(float[][] page, int i, long particleKey, long cycleKey) {
        long bits = use.roll(quantity.isShared() ? cycleKey : particleKey, index);
        if (baseChannel != Channels.NONE) {
            page[baseChannel][i] = curve == null ? quantity.at(bits, 0) : quantity.start(bits);
        }
        if (changeChannel != Channels.NONE) {
            page[changeChannel][i] = quantity.change(bits);
        }
    }

    float at(float[][] page, int i, float t) {
        return curve == null ? base(page, i) : base(page, i) + change(page, i) * (straight ? t : curve.nearest(t));
    }

    /** The sum over time from birth to {@code age}, both it and {@code life} in seconds. */
    float integral(float[][] page, int i, float age, float life) {
        float level = base(page, i) * age;
        return area == null ? level : level + change(page, i) * life * area.smooth(age / life);
    }

    /** The values of a page's first {@code count} particles. */
    void fill(float[][] page, float[] progress, int count, float[] dest) {
        Table table = curve;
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
            Lanes.scale(along, fixedChange, base, count, dest);
        } else {
            Lanes.multiply(along, page[changeChannel], base, count, dest);
        }
        if (baseChannel != Channels.NONE) {
            Lanes.addScaled(page[baseChannel], 1, 0, count, dest);
        }
    }

    private float base(float[][] page, int i) {
        return baseChannel == Channels.NONE ? fixedBase : page[baseChannel][i];
    }

    private float change(float[][] page, int i) {
        return changeChannel == Channels.NONE ? fixedChange : page[changeChannel][i];
    }
}
