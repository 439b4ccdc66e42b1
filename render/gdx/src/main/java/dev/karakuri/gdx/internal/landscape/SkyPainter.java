package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.scene.spi.Sky;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3fc;

/** Fills whatever is still empty with the sky. It reads the noise on texture unit 0. */
final class SkyPainter implements Disposable {
    private static final double CLOUD_DRIFT_PER_SECOND = 0.0012;

    private final Sky sky;
    private final Program program;
    private final VertexInput triangle = new VertexInput();
    private final Matrix4d exact = new Matrix4d();
    private final Matrix4 inverse = new Matrix4();

    SkyPainter(Sky sky) {
        this.sky = sky;
        List<String> defines = new ArrayList<>();
        if (sky.stars() > 0) {
            defines.add("STARS");
        }
        if (sky.moon() != null) {
            defines.add("MOON");
        }
        if (sky.clouds() > 0) {
            defines.add("CLOUDS");
        }
        if (sky.mountains() > 0) {
            defines.add("MOUNTAINS");
        }
        program = Program.load("sky", defines.toArray(String[]::new));
    }

    void draw(Frame frame) {
        program.use();
        exact.set(frame.fromEye.val).invert().get(inverse.val);
        program.set("u_toEyeSpace", inverse);
        Rgb.set(program, "u_zenith", sky.zenith());
        Rgb.set(program, "u_horizon", sky.horizon());
        Rgb.set(program, "u_glow", sky.glow());
        Rgb.set(program, "u_fogColor", frame.scenery.fog().color());
        program.set("u_toSun", sky.sun().x(), sky.sun().y(), sky.sun().z());
        Vector3fc moon = sky.moon();
        if (moon != null) {
            program.set("u_toMoon", moon.x(), moon.y(), moon.z());
        }
        program.set(
                "u_amounts",
                (float) sky.stars(),
                (float) sky.clouds(),
                (float) Math.sin(Math.toRadians(sky.mountains())),
                (float) (frame.seconds * CLOUD_DRIFT_PER_SECOND % 1));
        triangle.draw(GL20.GL_TRIANGLES, 0, 3);
    }

    @Override
    public void dispose() {
        program.dispose();
        triangle.dispose();
    }
}
