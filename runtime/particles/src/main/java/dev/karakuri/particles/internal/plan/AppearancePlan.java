package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Facing;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.ParticleMesh;
import dev.karakuri.particles.ParticleShading;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.math.PackedColors;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The part of a {@link EmitterPlan} that decides how particles are drawn. */
public final class AppearancePlan {
    /** Even with no stretch an axis must keep its direction, which turns the quad. */
    public static final float SHORTEST_TRAIL_SECONDS = 1e-4f;

    public final LifetimeTrack width;
    public final @Nullable LifetimeTrack height;
    public final @Nullable LifetimeTrack angle;
    public final @Nullable LifetimeTrack spin;
    public final @Nullable LifetimeTrack frame;

    /** Null if alpha is the same for all, and so is part of the colours. */
    public final @Nullable LifetimeTrack alpha;

    /** Packed colours over life, by {@link LookupTable#index}. */
    public final int[] colors;

    public final int @Nullable [] otherColors;
    public final int[] palette;

    /** Null where the shading is plain. */
    public final @Nullable LifetimeTrack emissive;

    public final @Nullable LifetimeTrack dissolve;
    public final @Nullable LifetimeTrack light;

    /** How far from its centre a particle is drawn, at most. */
    public final float radius;

    /** What multiplies red, green and blue; empty if nothing does. */
    public final LifetimeTrack[] rgb;

    /** Packed bytes, held as a whole number: the shares of the other colour, and the palette's or parent's colour. */
    public final int mixChannel;

    public final int tintChannel;

    /** The degrees that an aligned particle with a fixed heading adds to its angle. */
    public final int bearingChannel;

    /** Which ribbon a particle belongs to. */
    public final int strandChannel;

    /** The floats of a record that can describe these particles. */
    public final int stride;

    public AppearancePlan(EffectEmitter emitter, boolean steers, Channels channels) {
        Quantity givenHeight = emitter.height();
        Gradient otherColor = emitter.otherColor();
        width = new LifetimeTrack(emitter.size(), HashRandom.Use.SIZE, 0, channels);
        height = givenHeight == null ? null : new LifetimeTrack(givenHeight, HashRandom.Use.HEIGHT, 0, channels);
        angle = LifetimeTrack.unlessZero(emitter.angle(), HashRandom.Use.ANGLE, channels);
        spin = LifetimeTrack.unlessZero(emitter.spin(), HashRandom.Use.SPIN, channels);
        frame = emitter.frameCount() > 1 ? new LifetimeTrack(emitter.frame(), HashRandom.Use.FRAME, 0, channels) : null;
        alpha = Quantities.isRandom(emitter.alpha())
                ? new LifetimeTrack(emitter.alpha(), HashRandom.Use.ALPHA, 0, channels)
                : null;
        colors = packed(emitter.color(), emitter.alpha());
        otherColors = otherColor == null ? null : packed(otherColor, emitter.alpha());
        palette = emitter.palette().stream().mapToInt(PackedColors::fromRgb).toArray();
        rgb = new LifetimeTrack[emitter.rgb().stream().allMatch(share -> Quantities.isAlways(share, 1)) ? 0 : 3];
        Arrays.setAll(rgb, i -> new LifetimeTrack(emitter.rgb().get(i), HashRandom.Use.RGB, i, channels));
        ParticleShading shading = emitter.shading();
        emissive =
                shading.isPlain() ? null : new LifetimeTrack(shading.emissive(), HashRandom.Use.EMISSIVE, 0, channels);
        dissolve =
                shading.isPlain() ? null : new LifetimeTrack(shading.dissolve(), HashRandom.Use.DISSOLVE, 0, channels);
        light = LifetimeTrack.unlessZero(emitter.light(), HashRandom.Use.LIGHT, channels);
        float widest = Quantities.largest(emitter.size());
        float tallest = givenHeight == null ? widest * emitter.aspect() : Quantities.largest(givenHeight);
        ParticleMesh mesh = emitter.geometry().mesh();
        radius = mesh == null ? (float) Math.hypot(widest, tallest) / 2 : mesh.radius() * Math.max(widest, tallest);
        mixChannel = channels.add(otherColor != null, 1);
        tintChannel = channels.add(palette.length > 0 || emitter.inheritsColor(), 1);
        bearingChannel = channels.add(emitter.isAligned() && !steers && mesh == null, 1);
        strandChannel = channels.add(emitter.facing() == Facing.RIBBON && emitter.parent() != null, 1);
        boolean plain =
                height == null && emitter.aspect() == 1 && angle == null && spin == null && !emitter.isAligned();
        stride = switch (emitter.facing()) {
            case BILLBOARD -> plain ? RecordLayout.PLAIN_STRIDE : RecordLayout.TURNED_STRIDE;
            case STRETCHED, FLAT -> RecordLayout.AXIS_STRIDE;
            case RIBBON -> RecordLayout.RIBBON_STRIDE;
        };
    }

    private static int[] packed(Gradient gradient, Quantity alpha) {
        int[] packed = new int[LookupTable.SIZE];
        for (int i = 0; i < packed.length; i++) {
            float t = LookupTable.time(i);
            packed[i] = PackedColors.fromRgb(gradient.at(t)) | PackedColors.toByte(Quantities.at(alpha, 0, t)) << 24;
        }
        return packed;
    }
}
