package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.math.ShapeSampling;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The shape in which particles are born, evenly, and the way that they fly from it. In the effect's units. Immutable. */
public final class Spawn {
    /** Which factory made a shape. */
    public enum Kind {
        /** {@link Spawn#point}. */
        POINT,
        /** {@link Spawn#sphere}. */
        SPHERE,
        /** {@link Spawn#cone}. */
        CONE,
        /** {@link Spawn#box}. */
        BOX,
        /** {@link Spawn#ring}. */
        RING,
        /** {@link Spawn#circle}. */
        CIRCLE,
        /** {@link Spawn#line}. */
        LINE,
        /** {@link Spawn#custom}. */
        CUSTOM
    }

    private final Kind kind;
    private final float innerRadius;
    private final float radius;
    private final float fromDegrees;
    private final float toDegrees;
    private final Vector3fc size;
    private final SpawnSampler sampler;
    private final boolean hollow;

    private Spawn(
            Kind kind, float innerRadius, float radius, float from, float to, Vector3fc size, SpawnSampler sampler) {
        this(kind, innerRadius, radius, from, to, size, sampler, false);
    }

    private Spawn(
            Kind kind,
            float innerRadius,
            float radius,
            float from,
            float to,
            Vector3fc size,
            SpawnSampler sampler,
            boolean hollow) {
        this.hollow = hollow;
        this.kind = kind;
        this.radius = Checks.nonNegative("radius", radius);
        this.innerRadius = Checks.within("innerRadius", innerRadius, 0, radius);
        this.fromDegrees = from;
        this.toDegrees = to;
        this.size = size;
        this.sampler = sampler;
    }

    /** The origin. Particles fly every way. */
    public static Spawn point() {
        return new Spawn(Kind.POINT, 0, 0, 0, 0, new Vector3f(), ShapeSampling.sphere(0, 0));
    }

    /** Between two spheres: solid if the inner radius is 0, a surface if they are equal. Particles fly outward. */
    public static Spawn sphere(float innerRadius, float radius) {
        return new Spawn(
                Kind.SPHERE, innerRadius, radius, 0, 0, new Vector3f(), ShapeSampling.sphere(innerRadius, radius));
    }

    /** The half of a {@link #sphere} that lies above the XZ plane. Its kind is a sphere's, with 90 {@link #toDegrees}. */
    public static Spawn hemisphere(float innerRadius, float radius) {
        SpawnSampler whole = ShapeSampling.sphere(innerRadius, radius);
        return new Spawn(
                Kind.SPHERE,
                innerRadius,
                radius,
                0,
                90,
                new Vector3f(),
                (u, v, w, position, direction) -> whole.sample(u / 2, v, w, position, direction));
    }

    /** A disc in the XZ plane. Particles fly up, leaning outward by up to {@code degrees} (0 to 180) at its rim. */
    public static Spawn cone(float radius, float degrees) {
        Checks.within("degrees", degrees, 0f, 180f);
        return new Spawn(Kind.CONE, 0, radius, 0, degrees, new Vector3f(), ShapeSampling.cone(radius, degrees));
    }

    /** A box about the origin. Particles fly up. */
    public static Spawn box(float width, float height, float depth) {
        Vector3fc size = new Vector3f(
                Checks.nonNegative("width", width),
                Checks.nonNegative("height", height),
                Checks.nonNegative("depth", depth));
        return new Spawn(Kind.BOX, 0, 0, 0, 0, size, ShapeSampling.box(size));
    }

    /** The faces of a {@link #box}, each as likely. Particles fly outward. Its kind is a box's, and it {@link #isHollow}. */
    public static Spawn hollowBox(float width, float height, float depth) {
        Vector3fc size = box(width, height, depth).size;
        return new Spawn(Kind.BOX, 0, 0, 0, 0, size, ShapeSampling.faces(size), true);
    }

    /** Between two circles that lie level, in the XZ plane. Particles fly outward. */
    public static Spawn ring(float innerRadius, float radius) {
        return annulus(Kind.RING, innerRadius, radius, 0, 360);
    }

    /** Between two circles that stand in the XY plane, for 2D. Particles fly outward. */
    public static Spawn circle(float innerRadius, float radius) {
        return annulus(Kind.CIRCLE, innerRadius, radius, 0, 360);
    }

    /** The line from the origin to a point. Particles fly up. */
    public static Spawn line(float x, float y, float z) {
        Vector3fc end = Checks.vector("the line's end", x, y, z);
        return new Spawn(Kind.LINE, 0, 0, 0, 0, end, ShapeSampling.line(end));
    }

    /** A caller's own shape. All instances share it, and it cannot be written to a file. */
    public static Spawn custom(SpawnSampler sampler) {
        return new Spawn(Kind.CUSTOM, 0, 0, 0, 0, new Vector3f(), Objects.requireNonNull(sampler, "sampler"));
    }

    /** A part of this ring or circle, in degrees anticlockwise from +X as seen from +Y or +Z. */
    public Spawn arc(float fromDegrees, float toDegrees) {
        if (kind != Kind.RING && kind != Kind.CIRCLE) {
            throw new IllegalArgumentException("the shape is " + kind + "; an arc needs a ring or a circle");
        }
        Checks.within("fromDegrees", fromDegrees, -360f, 360f);
        Checks.within("toDegrees", toDegrees, fromDegrees, fromDegrees + 360);
        return annulus(kind, innerRadius, radius, fromDegrees, toDegrees);
    }

    private static Spawn annulus(Kind kind, float innerRadius, float radius, float from, float to) {
        SpawnSampler sampler = ShapeSampling.annulus(innerRadius, radius, from, to, kind == Kind.CIRCLE);
        return new Spawn(kind, innerRadius, radius, from, to, new Vector3f(), sampler);
    }

    /** Which shape this is. */
    public Kind kind() {
        return kind;
    }

    /** The inner radius of a sphere, ring or circle; otherwise 0. */
    public float innerRadius() {
        return innerRadius;
    }

    /** The radius of a sphere, cone, ring or circle; otherwise 0. */
    public float radius() {
        return radius;
    }

    /** Where the arc of a ring or circle starts; otherwise 0. */
    public float fromDegrees() {
        return fromDegrees;
    }

    /** Where the arc of a ring or circle ends, or how far a cone or a hemisphere leans; otherwise 0. */
    public float toDegrees() {
        return toDegrees;
    }

    /** A box's sides or a line's end; otherwise zero. */
    public Vector3fc size() {
        return size;
    }

    /** Whether it is the faces of a box. */
    public boolean isHollow() {
        return hollow;
    }

    /** What chooses the points of this shape. */
    public SpawnSampler sampler() {
        return sampler;
    }
}
