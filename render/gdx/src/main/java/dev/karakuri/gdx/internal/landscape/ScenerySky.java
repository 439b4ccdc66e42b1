package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector3;
import dev.karakuri.gdx.internal.gl.Srgb;
import dev.karakuri.gdx.internal.light.SkyRadiance;
import dev.karakuri.scene.spi.SceneryParts;
import dev.karakuri.scene.spi.Sky;

/** The light that a scenery's sky and ground shed on the characters in it. */
public final class ScenerySky {
    /** How much of the light has the sky's own colours. The rest is the scenery's even ambient light. */
    private static final float SKY_SHARE = 0.6f;

    private ScenerySky() {}

    public static SkyRadiance radiance(SceneryParts scenery) {
        Sky sky = scenery.sky();
        if (sky == null) {
            return SkyRadiance.DEFAULT;
        }
        Vector3 zenith = linear(sky.zenith());
        Vector3 horizon = linear(sky.horizon());
        Vector3 glow = linear(sky.glow());
        Vector3 ground = linear(
                        scenery.ground() == null
                                ? scenery.fog().color()
                                : scenery.ground().color())
                .scl(0.5f);
        // The broad shape of sky.frag.
        SkyRadiance.Source seen = (way, dest) -> {
            float sunward = (float) Math.pow(
                    0.5 + 0.5 * way.dot(sky.sun().x(), sky.sun().y(), sky.sun().z()), 4);
            float low = MathUtils.clamp(1 - way.y / 0.46f, 0f, 1f);
            dest.set(zenith)
                    .lerp(horizon, (float) Math.pow(1 - Math.max(0, way.y), 3))
                    .lerp(glow, low * sunward);
            dest.lerp(ground, MathUtils.clamp(-5 * way.y, 0f, 1f));
        };
        // Scenery takes its ambient light as a factor on encoded colours, which a factor on linear ones matches at a
        // power.
        Color ambient = new Color(scenery.ambient() << 8 | 255);
        Vector3 even = new Vector3(factor(ambient.r), factor(ambient.g), factor(ambient.b));
        float scale = (even.x + even.y + even.z)
                / 3
                / Math.max(1e-4f, new SkyRadiance(seen, SkyRadiance.SMOOTH).brightness());
        return new SkyRadiance(
                (way, dest) -> {
                    seen.radiance(way, dest);
                    dest.scl(scale).lerp(even, 1 - SKY_SHARE);
                },
                SkyRadiance.SMOOTH);
    }

    private static float factor(float encoded) {
        return (float) Math.pow(encoded, 1.5);
    }

    private static Vector3 linear(int rgb) {
        return Srgb.toLinear(new Color(rgb << 8 | 255), new Vector3());
    }
}
