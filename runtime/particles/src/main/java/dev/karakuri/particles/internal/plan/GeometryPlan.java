package dev.karakuri.particles.internal.plan;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.internal.math.HashRandom;
import org.jspecify.annotations.Nullable;

/** The part of an {@link EmitterPlan} that trails, beams, decals and meshes add. */
public final class GeometryPlan {
    /** The most records between two of a trail's particles. */
    public static final int TRAIL_PIECES = 16;

    /** The records along each side of a decal that follows the ground. */
    public static final int DECAL_TILES = 4;

    public final ParticleGeometry.Kind kind;
    public final boolean isMesh;

    /** The most records that one particle is drawn as. */
    public final int records;

    /** Whether it needs to know where the target is. */
    public final boolean usesLine;

    /** The rotation at the birth, in the space of the particles, as a quaternion. */
    public final int rotationChannel;

    /** The normal of the surface that a decal lies on: zero for the ground, and NaN if it found none. */
    public final int surfaceChannel;

    /** 24 random bits, for a bolt's path or a tumble's axis. */
    public final int seedChannel;

    /** The turns by which a trail's line was swung. */
    public final int swingChannel;

    /** The seconds spent lying on a surface up to the end of this tick, and 1 if this tick is among them. */
    public final int restChannel;

    public final @Nullable LifetimeTrack tumble;

    public GeometryPlan(EffectEmitter emitter, Channels channels) {
        ParticleGeometry geometry = emitter.geometry();
        kind = geometry.kind();
        isMesh = geometry.mesh() != null;
        boolean trail = kind == ParticleGeometry.Kind.TRAIL;
        boolean beam = kind == ParticleGeometry.Kind.BEAM;
        boolean decal = kind == ParticleGeometry.Kind.DECAL;
        records = trail
                ? TRAIL_PIECES
                : decal
                        ? DECAL_TILES * DECAL_TILES
                        : geometry.segments() + geometry.branches() * branchSegments(geometry);
        usesLine = trail || beam || !Quantities.isAlways(emitter.along(), 0);
        tumble = LifetimeTrack.unlessZero(emitter.tumble(), HashRandom.Use.TUMBLE, channels);
        rotationChannel = channels.add(decal || (isMesh && (!emitter.isLocal() || emitter.isAligned())), 4);
        surfaceChannel = channels.add(decal, 3);
        seedChannel = channels.add(beam || tumble != null, 1);
        swingChannel = channels.add(trail, 1);
        restChannel = channels.add(tumble != null && emitter.impact() != null, 2);
    }

    public static int branchSegments(ParticleGeometry beam) {
        return (beam.segments() + 2) / 3;
    }
}
