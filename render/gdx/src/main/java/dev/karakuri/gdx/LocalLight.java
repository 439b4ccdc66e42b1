package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.gdx.internal.light.LocalLightSet;

/**
 * A point light, or with a cone a spot light, for {@link Lighting#add}. At d metres it gives its colour times intensity /
 * (1 + d²), as libGDX's lights do, and that fades to nothing at its range. It casts no shadow. Setters copy their
 * arguments, and a change shows at the next draw. Not thread-safe.
 */
public final class LocalLight {
    /** A spot's edge is never sharper than this, as a difference of cosines. */
    private static final float SHARPEST = 1e-3f;

    private final Vector3 position = new Vector3();
    private final Color color = new Color(1, 1, 1, 1);
    private final Vector3 axis = new Vector3();

    private float intensity = 1;
    private float range = 10;
    private float coneOffset = 1;

    /** A white point light at the origin, with an intensity of 1 and a range of 10 m. */
    public LocalLight() {}

    /** Moves it, in world metres. */
    public LocalLight setPosition(float x, float y, float z) {
        Arguments.finite("position", x, y, z);
        position.set(x, y, z);
        return this;
    }

    /** Moves it, in world metres. */
    public LocalLight setPosition(Vector3 position) {
        return setPosition(position.x, position.y, position.z);
    }

    /** Sets its colour. Alpha is unused. */
    public LocalLight setColor(Color color) {
        this.color.set(Arguments.color("color", color));
        return this;
    }

    /** Multiplies its colour; 0 switches it off. At 5, a surface 2 m away shows its full colour. */
    public LocalLight setIntensity(float intensity) {
        this.intensity = Arguments.notNegative("intensity", intensity);
        return this;
    }

    /** Sets the distance at which its light ends, in metres. It may be infinite. */
    public LocalLight setRange(float metres) {
        range = metres == Float.POSITIVE_INFINITY ? metres : Arguments.positive("metres", metres);
        return this;
    }

    /**
     * Makes it a spot light.
     *
     * @param direction the way that it shines, of any length but zero
     * @param innerDegrees the angle from that way up to which it is at full strength
     * @param outerDegrees the angle at which it has faded out, from {@code innerDegrees} to 180
     */
    public LocalLight setCone(Vector3 direction, float innerDegrees, float outerDegrees) {
        if (!(innerDegrees >= 0 && outerDegrees >= innerDegrees && outerDegrees <= 180)) {
            throw new IllegalArgumentException("innerDegrees is " + innerDegrees + " and outerDegrees is "
                    + outerDegrees + "; need 0 <= inner <= outer <= 180");
        }
        float outer = (float) Math.cos(Math.toRadians(outerDegrees));
        float steepness = 1 / Math.max(SHARPEST, (float) Math.cos(Math.toRadians(innerDegrees)) - outer);
        Arguments.direction(direction.x, direction.y, direction.z, axis).scl(steepness);
        coneOffset = -outer * steepness;
        return this;
    }

    /** Makes it a point light again. */
    public LocalLight clearCone() {
        axis.setZero();
        coneOffset = 1;
        return this;
    }

    void offerTo(LocalLightSet set) {
        set.offer(position, color.r * intensity, color.g * intensity, color.b * intensity, range, axis, coneOffset);
    }
}
