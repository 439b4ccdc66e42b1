package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.gdx.internal.light.SceneLights;
import org.jspecify.annotations.Nullable;

/**
 * How a frame is lit: one directional light, a tint, fog and, optionally, a shadow map. A new one has MMD's default
 * light, no tint, no fog and no shadows. Setters copy their arguments. Not thread-safe.
 */
public final class Lighting {
    private final SceneLights lights = new SceneLights();
    private @Nullable ShadowPass shadows;

    /** MMD's default light. */
    public Lighting() {}

    /** Returns {@code dest}, set to the unit vector along which the light travels, in the world. */
    public Vector3 direction(Vector3 dest) {
        return dest.set(lights.direction);
    }

    /** Sets the way that the light travels, in the world. Any length but zero will do. */
    public Lighting setDirection(float x, float y, float z) {
        double length = Math.sqrt((double) x * x + (double) y * y + (double) z * z);
        if (!(length > 0 && Double.isFinite(length))) {
            throw new IllegalArgumentException(
                    "direction is (" + x + ", " + y + ", " + z + "); need finite, and not zero");
        }
        lights.direction.set((float) (x / length), (float) (y / length), (float) (z / length));
        return this;
    }

    /** The light's colour: this object's own, not a copy. Alpha is unused. */
    public Color color() {
        return lights.color;
    }

    /** Sets the light's colour. Models are made for a grey of about 0.6. */
    public Lighting setColor(Color color) {
        lights.color.set(checked("color", color));
        return this;
    }

    /** The tint: this object's own, not a copy. Alpha is unused. */
    public Color tint() {
        return lights.tint;
    }

    /**
     * Sets the colour that multiplies every lit surface. An MMD material carries its own ambient light, so dimming the
     * light cannot put it in the dusk; a tint can. White changes nothing.
     */
    public Lighting setTint(Color tint) {
        lights.tint.set(checked("tint", tint));
        return this;
    }

    /** The fog's colour: this object's own, not a copy. Alpha is unused. */
    public Color fogColor() {
        return lights.fogColor;
    }

    /** The distance from the eye at which fog begins, in metres. */
    public float fogStart() {
        return lights.fogStart;
    }

    /** The distance from the eye at which only fog is seen, in metres; infinite without fog. */
    public float fogEnd() {
        return lights.fogEnd;
    }

    /** Sets fog that thickens evenly from {@code start} to {@code end}, in metres. An infinite end means none. */
    public Lighting setFog(Color color, float start, float end) {
        if (!(start >= 0 && end > start)) {
            throw new IllegalArgumentException("start is " + start + " and end is " + end + "; need 0 <= start < end");
        }
        lights.fogColor.set(checked("color", color));
        lights.fogStart = start;
        lights.fogEnd = end;
        lights.fogSquared = false;
        return this;
    }

    /** The shadow map that surfaces are shaded with, or null. */
    public @Nullable ShadowPass shadows() {
        return shadows;
    }

    /** Shades surfaces with what {@code shadows} drew last; null turns shadows off. The caller still owns the pass. */
    public Lighting setShadows(@Nullable ShadowPass shadows) {
        this.shadows = shadows;
        return this;
    }

    /** The lights as the passes take them for one camera. */
    SceneLights prepare(Camera camera) {
        lights.shadows = shadows == null ? null : shadows.cascades();
        lights.local.begin(camera);
        return lights;
    }

    private static Color checked(String name, Color color) {
        if (!Float.isFinite(color.r + color.g + color.b)) {
            throw new IllegalArgumentException(
                    name + " is (" + color.r + ", " + color.g + ", " + color.b + "); need finite values");
        }
        return color;
    }
}
