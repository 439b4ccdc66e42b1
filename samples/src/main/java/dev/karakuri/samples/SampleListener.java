package dev.karakuri.samples;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a sample in a libGDX application, until Escape. */
final class SampleListener extends ApplicationAdapter {
    /** After a hitch the game slows down, so that nothing jumps. */
    private static final float LONGEST_STEP = 0.1f;

    private final Supplier<Sample> maker;
    private @Nullable Sample sample;

    SampleListener(Supplier<Sample> maker) {
        this.maker = maker;
    }

    @Override
    public void create() {
        sample = maker.get();
    }

    @Override
    public void render() {
        if (Gdx.input.isKeyJustPressed(Keys.ESCAPE)) {
            Gdx.app.exit();
        }
        // A minimised window has no size.
        if (sample != null && Gdx.graphics.getWidth() > 0 && Gdx.graphics.getHeight() > 0) {
            sample.update(Math.min(Gdx.graphics.getDeltaTime(), LONGEST_STEP));
            sample.draw();
        }
    }

    @Override
    public void dispose() {
        if (sample != null) {
            sample.dispose();
        }
    }
}
