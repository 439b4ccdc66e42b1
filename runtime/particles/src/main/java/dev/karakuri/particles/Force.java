package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A push that depends on where a particle is. Its places and axes are the effect's own, and move with it. Immutable. */
public final class Force {
    /** Which factory made a force. */
    public enum Kind {
        /** {@link Force#attractor}. */
        ATTRACTOR,
        /** {@link Force#vortex}. */
        VORTEX,
        /** {@link Force#turbulence}. */
        TURBULENCE
    }

    private final Kind kind;
    private final Quantity strength;
    private final Vector3fc position;
    private final Vector3fc axis;
    private final float size;

    private Force(Kind kind, Quantity strength, Vector3fc position, Vector3fc axis, float size) {
        this.kind = kind;
        this.strength = Objects.requireNonNull(strength, "strength");
        this.position = position;
        this.axis = axis;
        this.size = size;
    }

    /** A pull toward the origin, in units a second squared over a particle's life. A negative one repels. */
    public static Force attractor(Quantity strength) {
        return new Force(Kind.ATTRACTOR, strength, new Vector3f(), new Vector3f(), 0);
    }

    /** A push anticlockwise about an axis through the origin, in units a second squared over a particle's life. */
    public static Force vortex(Quantity strength, float axisX, float axisY, float axisZ) {
        return new Force(Kind.VORTEX, strength, new Vector3f(), Checks.direction("axis", axisX, axisY, axisZ), 0);
    }

    /**
     * Curl noise, which swirls particles without bunching them.
     *
     * @param strength its typical speed, in units a second over a particle's life
     * @param size the width of an eddy
     * @param frequency about how many times a second the eddies change; 0 holds them still
     */
    public static Force turbulence(Quantity strength, float size, float frequency) {
        Checks.within("size", size, 1e-4f, Checks.LARGEST);
        Checks.within("frequency", frequency, 0f, 1000f);
        return new Force(Kind.TURBULENCE, strength, new Vector3f(), new Vector3f(0, frequency, 0), size);
    }

    /** This attractor or vortex, centred on another point. */
    public Force at(float x, float y, float z) {
        requireCentre();
        return new Force(kind, strength, Checks.vector("position", x, y, z), axis, size);
    }

    /** This attractor or vortex, fading to nothing at {@code radius} from its centre or axis; 0 means no fading. */
    public Force within(float radius) {
        requireCentre();
        return new Force(kind, strength, position, axis, Checks.nonNegative("radius", radius));
    }

    private void requireCentre() {
        if (kind == Kind.TURBULENCE) {
            throw new IllegalArgumentException("turbulence has no centre; need an attractor or a vortex");
        }
    }

    /** Which force this is. */
    public Kind kind() {
        return kind;
    }

    /** Its strength, in the units that its factory gives. */
    public Quantity strength() {
        return strength;
    }

    /** The centre of an attractor or vortex. */
    public Vector3fc position() {
        return position;
    }

    /** A vortex's axis, as it was given. */
    public Vector3fc axis() {
        return axis;
    }

    /** The radius of an attractor or vortex, or the width of an eddy. */
    public float size() {
        return size;
    }

    /** How many times a second turbulence changes; otherwise 0. */
    public float frequency() {
        return kind == Kind.TURBULENCE ? axis.y() : 0;
    }
}
