package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.OrthographicCamera;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import java.io.IOException;

/** A context, a target and a camera that sees from -2 to 2 metres across and up, looking along -Z. */
final class Easel implements AutoCloseable {
    static final int SIDE = 64;

    final Offscreen gl = Offscreen.open();
    final OffscreenTarget target = gl.newTarget(SIDE, SIDE, 4);
    final CharacterRenderer renderer = new CharacterRenderer();
    final Camera camera = new OrthographicCamera(4, 4);

    Easel() throws IOException {
        camera.position.set(0, 0, 5);
        camera.update();
    }

    Puppet add(Squares squares) {
        Loaded<CharacterModel> model = squares.build();
        renderer.add(model);
        return Puppet.of(model.asset());
    }

    /** Draws the puppet alone over transparency. */
    Easel draw(Puppet puppet, Lighting lighting) {
        target.clear(0);
        renderer.render(camera, lighting, puppet);
        return this;
    }

    Easel draw(Squares squares) {
        return draw(add(squares), new Lighting());
    }

    /** The pixel that shows this point of the camera's plane. */
    int at(double x, double y) {
        int row = (int) ((2 - y) * SIDE / 4);
        int column = (int) ((2 + x) * SIDE / 4);
        return target.read()[row * SIDE + column];
    }

    /** Checks a pixel, to within the rounding of 8-bit channels. */
    Easel shows(double x, double y, int argb) {
        int found = at(x, y);
        for (int shift = 0; shift < 32; shift += 8) {
            assertThat(Math.abs((found >> shift & 255) - (argb >> shift & 255)))
                    .as("%08X at (%s, %s), for %08X", found, x, y, argb)
                    .isLessThanOrEqualTo(2);
        }
        assertThat(Gdx.gl.glGetError()).isZero();
        return this;
    }

    Easel shows(int argb) {
        return shows(0, 0, argb);
    }

    @Override
    public void close() {
        renderer.dispose();
        target.close();
        gl.close();
    }
}
