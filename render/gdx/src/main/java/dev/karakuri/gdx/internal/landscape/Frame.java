package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.math.Matrix4;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.gdx.internal.light.ShadowCascades;
import dev.karakuri.scene.spi.Lamp;
import dev.karakuri.scene.spi.SceneryParts;
import dev.karakuri.scene.spi.Sky;
import dev.karakuri.scene.spi.View;
import java.util.stream.IntStream;

/** What every part of one pass over the scenery shares: the view, the time, and the uniforms of landscape.glsl. */
final class Frame {
    private static final double BREEZE_SECONDS = 3;
    private static final double EDGE_GLOW = 0.55;

    final View view = new View();
    final Matrix4 fromEye = new Matrix4();
    final SceneryParts scenery;
    final long seed;
    double seconds;

    private final Matrix4 rotation = new Matrix4();
    private final String[] lampUniforms = names("u_lamps");
    private final String[] lampColorUniforms = names("u_lampColors");

    Frame(SceneryParts scenery, long seed) {
        this.scenery = scenery;
        this.seed = seed;
    }

    private static String[] names(String array) {
        return IntStream.range(0, Lamp.MOST)
                .mapToObj(i -> array + "[" + i + "]")
                .toArray(String[]::new);
    }

    void look(Camera camera) {
        fromEye.set(camera.projection).mul(rotation.set(camera.view).setTranslation(0, 0, 0));
        view.setEye(camera.position.x, camera.position.y, camera.position.z, fromEye.val);
    }

    /** The define that sizes the shaders' loop over the lamps. */
    String lampDefine() {
        return "LAMPS " + scenery.lamps().size();
    }

    double heightOf(Lamp lamp) {
        return scenery.height(seed, lamp.x(), lamp.z()) + lamp.y();
    }

    /** How far from the focus a shadow of the map can fall, roughly. Beyond it the costly lookup is left out. */
    float shadowReach(SceneLights lights) {
        ShadowCascades shadows = lights.shadows;
        if (shadows == null) {
            return Float.NEGATIVE_INFINITY;
        }
        Camera sun = shadows.widest();
        float toCentre = (sun.near + sun.far) / 2;
        double x = sun.position.x + sun.direction.x * toCentre - view.focusX();
        double z = sun.position.z + sun.direction.z * toCentre - view.focusZ();
        return (float) Math.sqrt(x * x + z * z) + 0.6f * sun.viewportWidth / Math.max(0.1f, Math.abs(sun.direction.y));
    }

    /** Uses a program that includes landscape.glsl, with all of its uniforms set. */
    Program use(LitProgram lit, Camera camera, SceneLights lights, boolean shadowed) {
        Program program = lit.use(camera, lights, shadowed);
        program.set("u_fromEye", fromEye);
        program.set("u_breeze", (float) (2 * Math.PI * (seconds / BREEZE_SECONDS % 1)));
        Rgb.set(program, "u_ambient", scenery.ambient());
        Rgb.set(program, "u_direct", scenery.direct());
        Rgb.set(program, "u_fogColor", scenery.fog().color());
        double start = scenery.fog().start();
        program.set("u_fogRange", (float) start, (float) (1 / (scenery.fog().end() - start)));
        Sky sky = scenery.sky();
        if (sky != null) {
            Rgb.set(program, "u_glow", sky.glow(), sky.glow() == sky.horizon() ? 0 : EDGE_GLOW);
            program.set("u_toSun", sky.sun().x(), sky.sun().y(), sky.sun().z());
        }
        for (int i = 0; i < scenery.lamps().size(); i++) {
            Lamp lamp = scenery.lamps().get(i);
            program.set(
                    lampUniforms[i],
                    (float) (lamp.x() - view.x()),
                    (float) (heightOf(lamp) - view.y()),
                    (float) (lamp.z() - view.z()),
                    (float) (1 / (lamp.range() * lamp.range())));
            Rgb.set(program, lampColorUniforms[i], lamp.color(), lamp.brightness(seconds));
        }
        return program;
    }
}
