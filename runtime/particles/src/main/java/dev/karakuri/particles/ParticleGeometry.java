package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.math.Lathe;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What an emitter's particles are drawn as: quads, unless it is given another of these. Immutable.
 *
 * <p>Trails and beams span the effect's line, which runs from its position to its {@linkplain Effect#target target}.
 * Rings, cylinders and meshes are scaled by the size across and by the height along Y, and turned by the angle about Y.
 *
 * <pre>{@code
 * EffectEmitter bolt = EffectEmitter.builder("bolt")
 *         .burst(0, 1)
 *         .size(Quantity.of(0.1f))
 *         .geometry(ParticleGeometry.lightning(0.1f, 32, 20).withBranches(3))
 *         .build();
 * }</pre>
 */
public final class ParticleGeometry {
    /** Which factory made a geometry. */
    public enum Kind {
        /** {@link ParticleGeometry#quad}. */
        QUAD,
        /** {@link ParticleGeometry#trail}. */
        TRAIL,
        /** {@link ParticleGeometry#beam} or {@link ParticleGeometry#lightning}. */
        BEAM,
        /** {@link ParticleGeometry#decal}. */
        DECAL,
        /** {@link ParticleGeometry#ring}. */
        RING,
        /** {@link ParticleGeometry#cylinder}. */
        CYLINDER,
        /** {@link ParticleGeometry#of}. */
        MESH
    }

    private static final ParticleGeometry QUAD = new ParticleGeometry(Kind.QUAD, 0, null);

    private final Kind kind;

    /** The jitter, the reach, the hole or the top, by kind. */
    private final float amount;

    private final int segments;
    private final float flicker;
    private final int branches;
    private final @Nullable ParticleMesh mesh;

    private ParticleGeometry(Kind kind, float amount, @Nullable ParticleMesh mesh) {
        this(kind, amount, 1, 0, 0, mesh);
    }

    private ParticleGeometry(
            Kind kind, float amount, int segments, float flicker, int branches, @Nullable ParticleMesh mesh) {
        this.kind = kind;
        this.amount = amount;
        this.segments = segments;
        this.flicker = flicker;
        this.branches = branches;
        this.mesh = mesh;
    }

    /** A quad, turned as the emitter's {@link Facing} says. */
    public static ParticleGeometry quad() {
        return QUAD;
    }

    /**
     * The surface that the effect's line has swept, as a blade's from hilt to tip. Each particle is the line as it was at
     * its birth, and its size is the share of the line, from the tip, that it covers. A curve is laid through the places
     * of successive updates, so it is smooth however few they are. The texture has the young end on its left, and the tip
     * at its top. It needs a steady rate; 60 is enough.
     */
    public static ParticleGeometry trail() {
        return new ParticleGeometry(Kind.TRAIL, 0, null);
    }

    /** A strip, turned toward the viewer, from each particle to the target. The texture runs that way from its left. */
    public static ParticleGeometry beam() {
        return new ParticleGeometry(Kind.BEAM, 0, null);
    }

    /**
     * A jagged beam.
     *
     * @param jitter how far it strays from the straight line, as a share of its length, from 0 to 1
     * @param segments its straight pieces, from 1 to 256
     * @param flicker how many times a second it takes a new path; 0 keeps the first
     */
    public static ParticleGeometry lightning(float jitter, int segments, float flicker) {
        return new ParticleGeometry(
                Kind.BEAM,
                Checks.within("jitter", jitter, 0f, 1f),
                Checks.within("segments", segments, 1, 256),
                Checks.within("flicker", flicker, 0f, 1000f),
                0,
                null);
    }

    /** This beam with up to 16 forks, which thin out to nothing. */
    public ParticleGeometry withBranches(int count) {
        if (kind != Kind.BEAM) {
            throw new IllegalArgumentException("the geometry is " + kind + "; branches need a beam");
        }
        return new ParticleGeometry(kind, amount, segments, flicker, Checks.within("branches", count, 0, 16), null);
    }

    /**
     * A mark that lies on a surface, facing as the instance did at its birth. It lands where its parent collided; or on a
     * collider that lies along the effect's -Y; or on the ground, whose shape it follows. If none is within {@code reach}
     * of its birth, it is not drawn.
     */
    public static ParticleGeometry decal(float reach) {
        return new ParticleGeometry(Kind.DECAL, Checks.nonNegative("reach", reach), null);
    }

    /**
     * A level ring, 1 across, with a hole that is this share of it. The texture runs round it anticlockwise from -Z, with
     * its top at the rim.
     */
    public static ParticleGeometry ring(float hole) {
        return new ParticleGeometry(Kind.RING, Checks.within("hole", hole, 0f, 1f), lathed("ring", hole / 2, 0.5f, 0));
    }

    /** An open tube that stands on the particle, 1 across and 1 tall, whose top is this many times as wide as its foot. */
    public static ParticleGeometry cylinder(float top) {
        return new ParticleGeometry(
                Kind.CYLINDER, Checks.within("top", top, 0f, 100f), lathed("cylinder", 0.5f, top / 2, 1));
    }

    private static ParticleMesh lathed(String name, float firstRadius, float lastRadius, float height) {
        Lathe lathe = new Lathe(firstRadius, lastRadius, height);
        return ParticleMesh.builder(name)
                .add(lathe.positions, lathe.normals, lathe.uvs, lathe.indices, null, 0xffffff)
                .build();
    }

    /** A mesh, which is solid unless it is additive: it hides what is behind it, whatever the order of drawing. */
    public static ParticleGeometry of(ParticleMesh mesh) {
        return new ParticleGeometry(Kind.MESH, 0, Objects.requireNonNull(mesh, "mesh"));
    }

    /** Which geometry this is. */
    public Kind kind() {
        return kind;
    }

    /** The triangles of a ring, a cylinder or a mesh; otherwise null. */
    public @Nullable ParticleMesh mesh() {
        return mesh;
    }

    /** How far a beam strays, as a share of its length; otherwise 0. */
    public float jitter() {
        return kind == Kind.BEAM ? amount : 0;
    }

    /** A beam's straight pieces; otherwise 1. */
    public int segments() {
        return segments;
    }

    /** How many times a second a beam takes a new path; otherwise 0. */
    public float flicker() {
        return flicker;
    }

    /** A beam's forks; otherwise 0. */
    public int branches() {
        return branches;
    }

    /** How far from its birth a decal may land; otherwise 0. */
    public float reach() {
        return kind == Kind.DECAL ? amount : 0;
    }

    /** A ring's hole, as a share of its width; otherwise 0. */
    public float hole() {
        return kind == Kind.RING ? amount : 0;
    }

    /** A cylinder's top, as a multiple of its foot; otherwise 0. */
    public float top() {
        return kind == Kind.CYLINDER ? amount : 0;
    }
}
