package dev.karakuri.samples.fish;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.Texture.TextureWrap;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.List;

/** The pictures that a real game would load: fish, a bomb and the sky, painted here with premultiplied alpha. */
final class Art implements Disposable {
    private interface Painter {
        /** Sets a pixel's colour, with straight alpha. It starts clear. */
        void colour(int x, int y, Color dest);
    }

    private static final int FISH_LENGTH = 144;
    private static final int FISH_WIDTH = 80;
    private static final int STROKES = 8;
    private static final int TILE = 512;
    /** The colours of each breed's skin and patches, as RGBA. The first is the golden one. */
    private static final int[][] BREEDS = {
        {0xFFD428FF, 0xFFF4A0FF}, {0xFFF8F0FF, 0xE83820FF}, {0xFF7428FF, 0xFFF0E0FF}, {0xF0F0F8FF, 0x303858FF}
    };

    /** By breed, the frames of a stroke of the tail. The head points right. */
    final TextureRegion[][] fish;

    final Texture bomb;

    private final List<Texture> textures = new ArrayList<>();
    private final Facets cells = new Facets(1, 8, TILE);
    private final Texture sky;
    private final Texture hills;

    Art() {
        fish = TextureRegion.split(
                texture(STROKES * FISH_LENGTH, BREEDS.length * FISH_WIDTH, this::paintFish), FISH_LENGTH, FISH_WIDTH);
        bomb = texture(32, 32, (x, y, dest) -> {
            float shine = 0.14f + 0.5f * edge(1 - Math.hypot(x - 11, y - 11) / 9);
            dest.set(shine, shine, shine + 0.08f, edge(14 - Math.hypot(x - 15.5, y - 15.5)));
        });
        Color zenith = Color.valueOf("5AA8E6");
        Color horizon = Color.valueOf("E4F4F0");
        sky = texture(1, 64, (x, y, dest) -> dest.set(zenith).lerp(horizon, y / 50f));
        Color far = Color.valueOf("A4CCDC");
        Color near = Color.valueOf("84BCB0");
        hills = texture(TILE, TILE / 4, (x, y, dest) -> {
            float turn = MathUtils.PI2 * x / TILE;
            float inFar = edge(y - 30 - 16 * MathUtils.sin(2 * turn) - 8 * MathUtils.sin(5 * turn + 1));
            float inNear = edge(y - 62 - 11 * MathUtils.sin(3 * turn + 2) - 4 * MathUtils.sin(8 * turn));
            dest.set(far).lerp(near, inNear).a = Math.max(inFar, inNear);
        });
        hills.setWrap(TextureWrap.Repeat, TextureWrap.ClampToEdge);
    }

    private void paintFish(int x, int y, Color dest) {
        int breed = y / FISH_WIDTH;
        int stroke = x / FISH_LENGTH;
        // From 0 at the nose to 1 at the tip of the tail.
        float along = (FISH_LENGTH - 3f - x % FISH_LENGTH) / (FISH_LENGTH - 6);
        float spine = 15 * along * along * MathUtils.sin(MathUtils.PI2 * stroke / STROKES - 4 * along);
        float across = y % FISH_WIDTH - FISH_WIDTH / 2f - spine;
        float out = Math.abs(across);
        double body = along <= 0 || along >= 0.84f ? -1 : 19 * Math.sin(Math.PI * Math.pow(along / 0.84, 0.55)) - out;
        double tail = Math.min(Math.min(85 * (along - 0.72) - out, 138 * (0.9 - along) + 0.7 * out), 20 - out);
        double fins = 7 - Math.hypot((138 * (along - 0.33) - 0.7 * (out - 22)) / 1.1, (out - 22) / 1.5);

        cells.find(330 * along + 90 * breed, 2.4f * across + 130 * breed);
        dest.set(BREEDS[breed][cells.shade < 0.5f && body > 0 ? 1 : 0]);
        float light = body > 0 ? 0.72f + 0.28f * edge(body / 7) : 0.92f + 0.08f * MathUtils.sin(out * 1.3f);
        light *= 0.15f + 0.85f * edge(Math.hypot(138 * (along - 0.1), out - 10) - 2.4);
        dest.mul(light, light, light, Math.max(edge(body), 0.75f * edge(Math.max(tail, fins))));
    }

    /** The share of a pixel that is covered, this many pixels inside a shape. */
    private static float edge(double inside) {
        return (float) MathUtils.clamp(inside, 0, 1);
    }

    /** A new pixmap, which the caller disposes. */
    private static Pixmap paint(int width, int height, Painter painter) {
        Pixmap picture = new Pixmap(width, height, Pixmap.Format.RGBA8888);
        Color colour = new Color();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                painter.colour(x, y, colour.set(Color.CLEAR));
                picture.getPixels().putInt(4 * (y * width + x), Color.rgba8888(colour.premultiplyAlpha()));
            }
        }
        return picture;
    }

    private Texture texture(int width, int height, Painter painter) {
        Pixmap picture = paint(width, height, painter);
        Texture texture = new Texture(picture);
        picture.dispose();
        texture.setFilter(TextureFilter.Linear, TextureFilter.Linear);
        textures.add(texture);
        return texture;
    }

    /** Fills a view whose left edge is here. The hills pass more slowly than the ground. */
    void drawSky(Batch batch, float left) {
        float drift = left / 5000;
        batch.draw(sky, left, 0, CatAndFish.VIEW_WIDTH, CatAndFish.VIEW_HEIGHT);
        batch.draw(hills, left, 40, CatAndFish.VIEW_WIDTH, 300, drift, 1, drift + 0.8f, 0);
    }

    @Override
    public void dispose() {
        textures.forEach(Texture::dispose);
    }
}
