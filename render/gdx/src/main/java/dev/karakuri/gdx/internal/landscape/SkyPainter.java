package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.Sky;
import dev.karakuri.scene.spi.View;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3fc;

/** Fills whatever is still empty with the sky. It reads the noise on texture unit 0. */
final class SkyPainter implements Disposable {
    private static final double CLOUD_DRIFT_PER_SECOND = 0.0012;

    /** The steps in which the screen is searched for the ground's edge. */
    private static final float ROW = 1 / 32f;

    private final Sky sky;
    private final Vector3d ray = new Vector3d();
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

    /**
     * The height on the screen, from -1 to 1, below which the ground hides all of the sky. A software driver takes as long
     * over a hidden pixel as over one that shows.
     */
    private float hiddenUpTo(Frame frame, Camera camera) {
        Ground ground = frame.scenery.ground();
        View view = frame.view;
        double reach = Math.min(camera.far, frame.scenery.fog().end() - view.distanceToSquare(view.x(), view.z(), 0));
        double clearance = view.y() - frame.scenery.height(frame.seed, view.x(), view.z());
        // The near plane must not cut the ground open.
        if (ground == null
                || camera.projection.val[Matrix4.M32] == 0
                || reach <= 0
                || !(clearance >= 4 * camera.near)) {
            return -1;
        }
        double steepEnough = -(view.y() + ground.relief()) / reach;
        float height = -1;
        while (height < 1
                && rise(-1, height + ROW) < steepEnough
                && rise(1, height + ROW) < steepEnough
                && rise(-1, -1) < steepEnough
                && rise(1, -1) < steepEnough) {
            height += ROW;
        }
        return height;
    }

    /** The sine of the slope of the ray through a point of the screen. */
    private double rise(float x, float y) {
        return exact.transformProject(ray.set(x, y, 0)).y / ray.length();
    }

    void draw(Frame frame, Camera camera) {
        program.use();
        exact.set(frame.fromEye.val).invert().get(inverse.val);
        program.set("u_toEyeSpace", inverse);
        program.set("u_bottom", hiddenUpTo(frame, camera));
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
