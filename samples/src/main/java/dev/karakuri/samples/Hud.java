package dev.karakuri.samples;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.math.Vector2;

/** What the games share: text over the picture, and steering keys. */
public final class Hud implements Captions {
    private static final Color SHADOW = new Color(0.02f, 0.04f, 0.1f, 0.8f);
    private static final int MARGIN = 16;

    private final SpriteBatch batch = new SpriteBatch();
    private final BitmapFont font = new BitmapFont();

    /** Uses libGDX's own font. */
    public Hud() {
        font.getRegion().getTexture().setFilter(TextureFilter.Linear, TextureFilter.Linear);
    }

    /** Returns {@code dest}, set to the way that the arrows or WASD point, with Y up: a unit vector, or zero. */
    public static Vector2 steering(Vector2 dest) {
        return dest.set(
                        held(Keys.RIGHT, Keys.D) - held(Keys.LEFT, Keys.A),
                        held(Keys.UP, Keys.W) - held(Keys.DOWN, Keys.S))
                .nor();
    }

    private static int held(int key, int otherKey) {
        return Gdx.input.isKeyPressed(key) || Gdx.input.isKeyPressed(otherKey) ? 1 : 0;
    }

    /** Draws a status at the top of the window, and help at the bottom. */
    @Override
    public void draw(String status, String help) {
        int height = Gdx.graphics.getHeight();
        Gdx.gl.glViewport(0, 0, Gdx.graphics.getBackBufferWidth(), Gdx.graphics.getBackBufferHeight());
        batch.getProjectionMatrix().setToOrtho2D(0, 0, Gdx.graphics.getWidth(), height);
        batch.begin();
        write(status, 1.6f, height - MARGIN);
        write(help, 1, MARGIN + 12);
        batch.end();
    }

    private void write(String text, float scale, float y) {
        font.getData().setScale(scale);
        font.setColor(SHADOW);
        for (int corner = 0; corner < 4; corner++) {
            font.draw(batch, text, MARGIN + (corner % 2 == 0 ? -1 : 1), y + (corner < 2 ? -1 : 1));
        }
        font.setColor(Color.WHITE);
        // Twice, since the font's thin strokes are half clear.
        font.draw(batch, text, MARGIN, y);
        font.draw(batch, text, MARGIN, y);
    }

    @Override
    public void dispose() {
        batch.dispose();
        font.dispose();
    }
}
