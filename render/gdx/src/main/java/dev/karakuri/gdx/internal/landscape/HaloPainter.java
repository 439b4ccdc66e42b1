package dev.karakuri.gdx.internal.landscape;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.gdx.internal.gl.Program;
import dev.karakuri.gdx.internal.gl.VertexInput;
import dev.karakuri.scene.spi.Lamp;
import java.util.List;

/** Adds the glow around each lamp. */
final class HaloPainter implements Disposable {
    private final Program program = Program.load("halo");
    private final VertexInput square = new VertexInput();

    void draw(Frame frame, Camera camera) {
        program.use();
        program.set("u_view", camera.view);
        program.set("u_projection", camera.projection);
        List<Lamp> lamps = frame.scenery.lamps();
        for (int i = 0; i < lamps.size(); i++) {
            Lamp lamp = lamps.get(i);
            program.set("u_centreRadius", (float) lamp.x(), (float) frame.heightOf(lamp), (float) lamp.z(), (float)
                    lamp.halo());
            Rgb.set(program, "u_color", lamp.color(), lamp.brightness(frame.seconds));
            square.draw(GL20.GL_TRIANGLE_STRIP, 0, 4);
        }
    }

    @Override
    public void dispose() {
        program.dispose();
        square.dispose();
    }
}
