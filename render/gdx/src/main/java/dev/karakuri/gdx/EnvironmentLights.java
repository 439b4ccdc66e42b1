package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.DirectionalLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.PointLightsAttribute;
import com.badlogic.gdx.graphics.g3d.attributes.SpotLightsAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.environment.PointLight;
import com.badlogic.gdx.graphics.g3d.environment.SpotLight;
import com.badlogic.gdx.math.MathUtils;
import dev.karakuri.gdx.internal.gl.Srgb;
import dev.karakuri.gdx.internal.light.LocalLightSet;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.gdx.internal.light.SkyRadiance;

/** Reads a libGDX {@link Environment} as its default shader does. */
final class EnvironmentLights {
    /** The ambient light of libGDX's examples, under which an MMD material keeps all of its own. */
    private static final float USUAL_AMBIENT = 0.4f;

    /** Its fog is complete at the far plane's distance over this. */
    private static final float FOG_FACTOR = 1.09f;

    /** A spot is at full strength over this share of its angle. */
    private static final float FULL_CONE = 0.7f;

    private final LocalLight local = new LocalLight().setRange(Float.POSITIVE_INFINITY);

    static void setSun(Environment environment, SceneLights dest) {
        DirectionalLightsAttribute suns =
                environment.get(DirectionalLightsAttribute.class, DirectionalLightsAttribute.Type);
        if (suns == null || suns.lights.isEmpty()) {
            dest.color.set(Color.BLACK);
        } else {
            DirectionalLight sun = suns.lights.first();
            Arguments.direction(sun.direction.x, sun.direction.y, sun.direction.z, dest.direction);
            dest.color.set(sun.color);
        }
    }

    static void setAmbientAndFog(Environment environment, Camera camera, SceneLights dest) {
        ColorAttribute ambientLight = environment.get(ColorAttribute.class, ColorAttribute.AmbientLight);
        Color ambient = ambientLight == null ? Color.BLACK : ambientLight.color;
        dest.sky = SkyRadiance.WHITE;
        Srgb.toLinear(ambient, dest.skyIntensity);
        dest.toonAmbient.set(ambient).mul(1 / USUAL_AMBIENT);
        ColorAttribute fog = environment.get(ColorAttribute.class, ColorAttribute.Fog);
        dest.fogColor.set(fog == null ? Color.BLACK : fog.color);
        dest.fogStart = 0;
        dest.fogEnd = fog == null ? Float.POSITIVE_INFINITY : camera.far / FOG_FACTOR;
        dest.fogSquared = true;
    }

    /** Offers its point and spot lights, and its directional lights after the first. */
    void offerLocal(Environment environment, LocalLightSet dest) {
        DirectionalLightsAttribute suns =
                environment.get(DirectionalLightsAttribute.class, DirectionalLightsAttribute.Type);
        for (int i = 1; suns != null && i < suns.lights.size; i++) {
            dest.offerParallel(suns.lights.get(i).direction, suns.lights.get(i).color);
        }
        PointLightsAttribute points = environment.get(PointLightsAttribute.class, PointLightsAttribute.Type);
        for (int i = 0; points != null && i < points.lights.size; i++) {
            PointLight point = points.lights.get(i);
            local.clearCone()
                    .setPosition(point.position)
                    .setColor(point.color)
                    .setIntensity(Math.max(0, point.intensity))
                    .offerTo(dest);
        }
        SpotLightsAttribute spots = environment.get(SpotLightsAttribute.class, SpotLightsAttribute.Type);
        for (int i = 0; spots != null && i < spots.lights.size; i++) {
            SpotLight spot = spots.lights.get(i);
            float degrees = MathUtils.clamp(spot.cutoffAngle, 0f, 180f);
            local.setCone(spot.direction, FULL_CONE * degrees, degrees)
                    .setPosition(spot.position)
                    .setColor(spot.color)
                    .setIntensity(Math.max(0, spot.intensity))
                    .offerTo(dest);
        }
    }
}
