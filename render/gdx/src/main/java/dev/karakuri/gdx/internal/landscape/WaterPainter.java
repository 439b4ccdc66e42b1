package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.gdx.internal.light.LitProgram;
import dev.karakuri.gdx.internal.light.SceneLights;
import dev.karakuri.scene.spi.Ground;
import dev.karakuri.scene.spi.Sky;

/** Blends a level sheet of water over the ground, as far as the fog lets it show. */
final class WaterPainter implements Disposable {
    private static final double RIPPLE_SECONDS = 4;

    private final Ground.Water water;
    private final LitProgram lit = new LitProgram("water", "LAMPS 0");
    private final VertexInput square = new VertexInput();

    WaterPainter(Ground.Water water) {
        this.water = water;
    }

    void draw(Frame frame, Camera camera, SceneLights lights) {
        Program program = frame.use(lit, camera, lights, false);
        Sky sky = frame.scenery.sky();
        program.set("u_levelReach", (float) (water.level() - frame.view.y()), (float)
                frame.scenery.fog().end());
        program.set("u_ripple", (float) (2 * Math.PI * (frame.seconds / RIPPLE_SECONDS % 1)));
        Rgb.set(program, "u_color", water.color());
        Rgb.set(program, "u_zenith", sky == null ? frame.scenery.fog().color() : sky.zenith());
        square.draw(GL20.GL_TRIANGLE_STRIP, 0, 4);
    }

    @Override
    public void dispose() {
        lit.dispose();
        square.dispose();
    }
}
