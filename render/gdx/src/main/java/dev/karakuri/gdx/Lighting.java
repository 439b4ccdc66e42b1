package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.EffectLights;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * How a frame is lit: a sun, the sky, point and spot lights, a tint, fog and, optionally, shadows. A new one has MMD's
 * default sun and the standard sky, and none of the rest. Setters copy colours and vectors. Not thread-safe.
 */
public final class Lighting {
    private final SceneLights lights = new SceneLights();
    private final List<LocalLight> localLights = new ArrayList<>();
    private final EnvironmentLights environmentLights = new EnvironmentLights();
    private final EffectLights effectLights = new EffectLights();
    private final Vector3f scratch = new Vector3f();
    private final Vector3 place = new Vector3();
    private List<EffectInstance> effects = List.of();
    private SkyLight sky = SkyLight.standard();
    private float skyIntensity = 1;
    private @Nullable Environment environment;
    private @Nullable ShadowPass shadows;

    /** MMD's default light. */
    public Lighting() {}

    /** Returns {@code dest}, set to the unit vector along which the light travels, in the world. */
    public Vector3 direction(Vector3 dest) {
        if (environment != null) {
            EnvironmentLights.setSun(environment, lights);
        }
        return dest.set(lights.direction);
    }

    /** Sets the way that the light travels, in the world. Any length but zero will do. */
    public Lighting setDirection(float x, float y, float z) {
        Arguments.direction(x, y, z, lights.direction);
        return this;
    }

    /** The light's colour: this object's own, not a copy. Alpha is unused. */
    public Color color() {
        return lights.color;
    }

    /** Sets the light's colour. Models are made for a grey of about 0.6. */
    public Lighting setColor(Color color) {
        lights.color.set(Arguments.color("color", color));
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
        lights.tint.set(Arguments.color("tint", tint));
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
        lights.fogColor.set(Arguments.color("color", color));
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

    /** Sets the light from all around. MMD's materials carry their own, and take none of it. */
    public Lighting setSky(SkyLight sky) {
        this.sky = Objects.requireNonNull(sky, "sky");
        return this;
    }

    /** Multiplies the sky's light; the default is 1. */
    public Lighting setSkyIntensity(float factor) {
        skyIntensity = Arguments.notNegative("factor", factor);
        return this;
    }

    /**
     * Adds a point or spot light, which is read at each draw. There may be any number; a draw takes the 16 in view that are
     * brightest at the eye. Adding it again does nothing.
     */
    public Lighting add(LocalLight light) {
        if (!localLights.contains(Objects.requireNonNull(light, "light"))) {
            localLights.add(light);
        }
        return this;
    }

    /** Takes a light away, and returns whether it was there. */
    public boolean remove(LocalLight light) {
        return localLights.remove(light);
    }

    /**
     * Takes the lights that these effects carry, as local lights. The list is read at each draw, so give it an {@code
     * EffectWorld}'s instances once. By default it is empty.
     */
    public Lighting setEffects(List<EffectInstance> effects) {
        this.effects = Objects.requireNonNull(effects, "effects");
        return this;
    }

    /**
     * Follows a libGDX environment, which is read at each draw, so that characters match what a {@code ModelBatch} draws.
     * Its first directional light becomes the sun, its ambient light the sky, and its fog the fog; they overwrite those
     * set here. Its other lights join the local ones. Null stops following, and leaves the sun and the fog as they are.
     */
    public Lighting setEnvironment(@Nullable Environment environment) {
        this.environment = environment;
        return this;
    }

    /** The lights as the passes take them for one camera. */
    SceneLights prepare(Camera camera) {
        lights.shadows = shadows == null ? null : shadows.cascades();
        lights.local.begin(camera);
        if (environment == null) {
            lights.sky = sky.radiance;
            lights.skyIntensity.set(skyIntensity, skyIntensity, skyIntensity);
            lights.toonAmbient.set(Color.WHITE);
        } else {
            EnvironmentLights.setSun(environment, lights);
            EnvironmentLights.setAmbientAndFog(environment, camera, lights);
            environmentLights.offerLocal(environment, lights.local);
        }
        for (int i = 0; i < localLights.size(); i++) {
            localLights.get(i).offerTo(lights.local);
        }
        effectLights.fill(effects);
        for (int i = 0; i < effectLights.count(); i++) {
            effectLights.position(i, scratch);
            place.set(scratch.x, scratch.y, scratch.z);
            effectLights.color(i, scratch).mul(effectLights.intensity(i));
            lights.local.offer(place, scratch.x, scratch.y, scratch.z, effectLights.range(i), Vector3.Zero, 1);
        }
        return lights;
    }
}
