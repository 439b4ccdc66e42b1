package dev.karakuri.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Puppet;
import dev.karakuri.assets.Loaded;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import java.io.IOException;
import java.util.List;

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

    /** Draws the figures over transparency. */
    Easel draw(List<Figure> figures, Lighting lighting) {
        target.clear(0);
        renderer.render(camera, lighting, figures);
        return this;
    }

    /** A figure of the model, at a place in the world. */
    Figure place(Loaded<CharacterModel> model, double x, double y, double z) {
        renderer.add(model);
        Figure figure = new Figure(Puppet.of(model.asset()));
        figure.puppet().root().setPosition(x, y, z);
        return figure;
    }

    /** A libGDX texture of one colour. Closing the context frees it. */
    static Texture texture(Color color) {
        Pixmap pixmap = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        pixmap.drawPixel(0, 0, Color.rgba8888(color));
        Texture texture = new Texture(pixmap);
        pixmap.dispose();
        return texture;
    }

    /** The opaque colour that a screen shows for linear light. */
    static int encoded(double red, double green, double blue) {
        int argb = 255;
        for (double linear : new double[] {red, green, blue}) {
            double value = linear <= 0.0031308 ? 12.92 * linear : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
            argb = argb << 8 | (int) Math.round(255 * Math.min(1, value));
        }
        return argb;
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
