package dev.karakuri.particles;

import java.util.Objects;

/**
 * An acceleration along a direction that each particle draws for itself. Its strength is in units a second squared, and
 * all its quantities run over a particle's life. Immutable.
 *
 * <p>A direction is given in the effect's own space by its inclination, in degrees from +Y, and its azimuth, in degrees
 * from +X toward +Z.
 */
public final class Thrust {
    /** Which factory made a thrust. */
    public enum Kind {
        /** {@link Thrust#along}. */
        ALONG,
        /** {@link Thrust#around}. */
        AROUND,
        /** {@link Thrust#brownian}. */
        BROWNIAN
    }

    private final Kind kind;
    private final Quantity strength;
    private final Quantity inclination;
    private final Quantity azimuth;

    private Thrust(Kind kind, Quantity strength, Quantity inclination, Quantity azimuth) {
        this.kind = kind;
        this.strength = Objects.requireNonNull(strength, "strength");
        this.inclination = Objects.requireNonNull(inclination, "inclination");
        this.azimuth = Objects.requireNonNull(azimuth, "azimuth");
    }

    /** A push along the direction. */
    public static Thrust along(Quantity strength, Quantity inclination, Quantity azimuth) {
        return new Thrust(Kind.ALONG, strength, inclination, azimuth);
    }

    /** A push anticlockwise about the axis that has the direction and passes through the effect's origin. */
    public static Thrust around(Quantity strength, Quantity inclination, Quantity azimuth) {
        return new Thrust(Kind.AROUND, strength, inclination, azimuth);
    }

    /** A push whose direction is drawn again in each sixtieth of a second. */
    public static Thrust brownian(Quantity strength) {
        return new Thrust(Kind.BROWNIAN, strength, Quantity.ZERO, Quantity.ZERO);
    }

    /** Which thrust this is. */
    public Kind kind() {
        return kind;
    }

    /** Its strength. */
    public Quantity strength() {
        return strength;
    }

    /** Its direction's degrees from +Y; 0 if it is Brownian. */
    public Quantity inclination() {
        return inclination;
    }

    /** Its direction's degrees from +X toward +Z; 0 if it is Brownian. */
    public Quantity azimuth() {
        return azimuth;
    }
}
