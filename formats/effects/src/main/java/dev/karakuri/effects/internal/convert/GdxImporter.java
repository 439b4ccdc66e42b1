package dev.karakuri.effects.internal.convert;

import dev.karakuri.assets.AssetException;
import dev.karakuri.effects.internal.context.LoadContext;
import dev.karakuri.effects.internal.parse.GdxEmitter;
import dev.karakuri.effects.internal.parse.GdxEmitter.Scaled;
import dev.karakuri.particles.Curve;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.Spawn;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Says what a libGDX emitter does in our own terms. */
public final class GdxImporter {
    private static final Quantity ZERO = Quantity.of(0);
    private static final double FRAME_MILLIS = 1000 / 60.0;

    /** libGDX emits through the frame in which its duration ends. Below this, that shows in the count, so it is kept. */
    private static final float SHORT_MILLIS = 500;

    private GdxImporter() {}

    public static Effect convert(List<GdxEmitter> emitters, LoadContext loading) throws AssetException {
        Effect.Builder effect = Effect.builder().planar(true);
        int line = 0;
        try {
            for (GdxEmitter emitter : emitters) {
                line = emitter.line();
                effect.add(convert(emitter, loading));
            }
            return effect.build();
        } catch (IllegalArgumentException e) {
            throw loading.error(line, String.valueOf(e.getMessage()));
        }
    }

    private static EffectEmitter convert(GdxEmitter emitter, LoadContext loading) {
        EmitterBuilder builder =
                EffectEmitter.builder(emitter.name()).local(emitter.options().attached());
        emission(emitter.timing(), emitter.options().continuous(), builder);
        boolean fliesOutward = place(emitter.area(), builder);
        flight(emitter.flight(), fliesOutward, builder);
        look(emitter, builder);
        GdxImages.apply(emitter, loading, builder);
        if (emitter.options().behind()) {
            loading.warn(
                    "not-imported",
                    emitter.line(),
                    "\"behind\" is a hint to the game, and is left out; emitters draw in the file's order");
        }
        return builder.build();
    }

    private static void emission(GdxEmitter.Timing timing, boolean continuous, EmitterBuilder builder) {
        // libGDX shows nothing at the instant that a delay ends; its first particle comes with the next millisecond.
        Quantity delay =
                timing.delay() == null ? ZERO : map(timing.delay(), millis -> millis > 0 ? (millis + 1) / 1000 : 0);
        builder.delay(delay).looping(continuous).rest(continuous ? delay : ZERO);
        builder.duration(map(timing.duration(), millis -> durationSeconds(millis, continuous)));
        builder.life(seconds(timing.life()));
        if (timing.lifeOffset() != null) {
            builder.startAge(seconds(timing.lifeOffset()));
        }
        if (timing.maxCount() == 0) {
            return;
        }
        builder.capacity(timing.maxCount());
        Scaled given = timing.emission();
        Scaled emission = new Scaled(whole(given.low()), whole(given.high()), given.relative(), given.curve(), false);
        Quantity firstRate = atStart(emission);
        int minimum = Math.min(timing.minCount(), timing.maxCount());
        if (!continuous && timing.duration().most() < atStart(timing.life()).least()) {
            // The minimum is only a burst here, and libGDX counts toward it all that the rate gives in the first frame.
            minimum = Math.max(
                    0, minimum - (int) Math.max(0, (firstRate.least() + firstRate.most()) / 2 * FRAME_MILLIS / 1000));
        }
        builder.rate(quantity(emission)).minimum(minimum);
        // libGDX starts with one particle whatever the rate. A rate of ours does too, unless it starts at nothing.
        if (!continuous && firstRate.most() <= 0 && minimum == 0) {
            builder.burst(0, 1);
        }
    }

    private static Quantity atStart(Scaled value) {
        return quantity(
                value.low(),
                value.high(),
                value.relative(),
                Curve.of(0, value.curve().at(0)));
    }

    private static double durationSeconds(double millis, boolean continuous) {
        double played =
                continuous || millis >= SHORT_MILLIS ? millis : Math.ceil((millis + 1) / FRAME_MILLIS) * FRAME_MILLIS;
        return Math.max(FRAME_MILLIS, played) / 1000;
    }

    /** Returns whether the shape, not the angle, may choose the direction. */
    private static boolean place(GdxEmitter.Area area, EmitterBuilder builder) {
        builder.offset(
                area.offsetX() == null ? ZERO : area.offsetX().low(),
                area.offsetY() == null ? ZERO : area.offsetY().low(),
                ZERO);
        Quantity width = sharedIfDrawn(quantity(area.width()));
        Quantity height = sharedIfDrawn(quantity(area.height()));
        boolean ellipse = area.shape().equals("ellipse");
        if (area.shape().equals("point") || (ellipse && (width.equals(ZERO) || height.equals(ZERO)))) {
            return false;
        }
        builder.spawnScale(width, height, Quantity.of(1));
        if (!ellipse) {
            builder.spawn(area.shape().equals("line") ? Spawn.line(1, 1, 0) : Spawn.box(1, 1, 0));
        } else if (!area.edges()) {
            builder.spawn(Spawn.circle(0, 0.5f));
        } else {
            Spawn rim = Spawn.circle(0.5f, 0.5f);
            builder.spawn(
                    area.side().equals("top")
                            ? rim.arc(-179, 0)
                            : area.side().equals("bottom") ? rim.arc(0, 179) : rim);
        }
        return area.edges();
    }

    private static void flight(GdxEmitter.Flight flight, boolean fliesOutward, EmitterBuilder builder) {
        if (!fliesOutward || hasTimeline(flight.angle())) {
            builder.heading(quantity(flight.angle()));
        }
        if (flight.velocity() != null) {
            builder.speed(quantity(flight.velocity())).drift(quantity(flight.wind()), quantity(flight.gravity()), ZERO);
        }
    }

    private static void look(GdxEmitter emitter, EmitterBuilder builder) {
        GdxEmitter.Look look = emitter.look();
        builder.size(quantity(look.width())).angle(quantity(look.rotation())).color(look.tint());
        if (look.height() != null) {
            builder.height(quantity(look.height()));
        }
        Scaled alpha = look.transparency();
        builder.alpha(quantity(alpha.low(), alpha.high(), false, alpha.curve()));
        // libGDX adds the angle only on those of its paths that set the rotation and know the angle.
        boolean steers = hasTimeline(emitter.flight().angle());
        boolean turns = hasTimeline(look.rotation());
        boolean knowsAngle =
                emitter.flight().velocity() != null ? !steers || turns : look.rotation() != null && !turns && !steers;
        builder.aligned(emitter.options().aligned() && knowsAngle);
    }

    private static boolean hasTimeline(@Nullable Scaled value) {
        return value != null && value.hasTimeline();
    }

    private static Quantity seconds(Scaled millis) {
        Quantity seconds = quantity(
                map(millis.low(), value -> (long) value / 1000.0),
                map(millis.high(), value -> (long) value / 1000.0),
                millis.relative(),
                millis.curve());
        return millis.independent() ? seconds : sharedIfDrawn(seconds);
    }

    static Quantity sharedIfDrawn(Quantity value) {
        return value.startMin() == value.startMax() && value.endMin() == value.endMax() ? value : value.shared();
    }

    private static Quantity quantity(@Nullable Scaled value) {
        return value == null ? ZERO : quantity(value.low(), value.high(), value.relative(), value.curve());
    }

    /** The simplest quantity that says it, so that a converted file reads well. */
    public static Quantity quantity(Quantity low, Quantity high, boolean relative, Curve curve) {
        Quantity along = Quantity.of(1).times(curve);
        if (along.least() == along.most() && along.most() == 0) {
            return low;
        }
        if (along.least() == along.most() && along.most() == 1 && !relative) {
            return high;
        }
        if (low.equals(ZERO) && high.equals(ZERO)) {
            return ZERO;
        }
        return relative ? low.plus(high, curve) : low.to(high, curve);
    }

    /** The range with the mean that it has once each draw is cut to a whole number. */
    private static Quantity whole(Quantity range) {
        float least = (long) range.least();
        return Quantity.between(least, (float) Math.max(least, Math.ceil(range.most()) - 1));
    }

    public static Quantity map(Quantity range, DoubleUnaryOperator function) {
        return Quantity.between(
                (float) function.applyAsDouble(range.least()), (float) function.applyAsDouble(range.most()));
    }
}
