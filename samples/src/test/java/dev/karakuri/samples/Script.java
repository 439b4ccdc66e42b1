package dev.karakuri.samples;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.headless.mock.input.MockInput;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Images;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** A keyboard and a screen for a test to play a sample with. {@code -Dpictures=FOLDER} keeps what it looks at. */
public final class Script extends MockInput implements AutoCloseable {
    public static final float FRAME = 1 / 60f;

    private final String pictures = System.getProperty("pictures");
    private final Offscreen gl = Offscreen.open();
    private final OffscreenTarget screen = pictures == null ? gl.newTarget(640, 360, 1) : gl.newTarget(1280, 720, 4);
    private final Set<Integer> held = new HashSet<>();
    private int tapped = -1;

    public Script() throws IOException {
        Gdx.input = this;
    }

    /** Plays one frame with these keys down. */
    public void frame(Sample sample, int... keys) {
        for (int key : keys) {
            held.add(key);
        }
        sample.update(FRAME);
        held.clear();
    }

    public void hold(Sample sample, double seconds, int... keys) {
        for (int i = 0; i < Math.round(seconds / FRAME); i++) {
            frame(sample, keys);
        }
    }

    /** Presses and releases a key, while no time passes. */
    public void tap(Sample sample, int key) {
        tapped = key;
        sample.update(0);
        tapped = -1;
    }

    /** Draws a frame. */
    public ArgbImage look(Sample sample, String name) throws IOException {
        screen.bind();
        sample.draw();
        assertThat(Gdx.gl.glGetError()).isZero();
        ArgbImage picture = ArgbImage.wrap(screen.width(), screen.height(), screen.read());
        if (pictures != null) {
            Files.write(Path.of(pictures, name + ".png"), Images.encodeOpaquePng(picture));
        }
        return picture;
    }

    @Override
    public boolean isKeyPressed(int key) {
        return held.contains(key);
    }

    @Override
    public boolean isKeyJustPressed(int key) {
        return key == tapped;
    }

    @Override
    public void close() {
        screen.close();
        gl.close();
    }
}
