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

/** The pictures that a real game would load: fish, water and a shadow, painted here with premultiplied alpha. */
final class Art implements Disposable {
    interface Painter {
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

    final Texture shadow;

    private final List<Texture> textures = new ArrayList<>();
    private final Facets cells = new Facets(1, 8, TILE);
    private final Texture bed;
    private final Texture ripples;

    Art() {
        fish = TextureRegion.split(
                texture(STROKES * FISH_LENGTH, BREEDS.length * FISH_WIDTH, this::paintFish), FISH_LENGTH, FISH_WIDTH);
        shadow = texture(
                44,
                20,
                (x, y, dest) -> dest.set(0, 0.1f, 0.2f, 0.35f * edge(10 - Math.hypot((x - 21.5) / 2.2, y - 9.5))));
        Color deep = Color.valueOf("15688C");
        Color shallow = Color.valueOf("3CB4B0");
        bed = texture(Pond.WIDTH / 2, Pond.HEIGHT / 2, (x, y, dest) -> {
            cells.find(5f * x, 6f * y);
            float outwards = (float) Math.hypot(x / 320.0 - 1, y / 180.0 - 1);
            dest.set(shallow)
                    .lerp(
                            deep,
                            0.6f * outwards * outwards + 0.08f * cells.shade + 0.06f * edge(1 - cells.fromEdge / 14));
        });
        ripples = texture(TILE, TILE, (x, y, dest) -> {
            float wave = MathUtils.PI2 * 6 / TILE;
            cells.find(x + 8 * MathUtils.sin(wave * y), y + 8 * MathUtils.sin(wave * x));
            dest.set(0.85f, 1, 1, 0.11f * (float) Math.exp(-cells.fromEdge / 3.5));
        });
        ripples.setWrap(TextureWrap.Repeat, TextureWrap.Repeat);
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
    static Pixmap paint(int width, int height, Painter painter) {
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

    void drawBed(Batch batch) {
        batch.setColor(Color.WHITE);
        batch.draw(bed, 0, 0, Pond.WIDTH, Pond.HEIGHT);
    }

    void drawRipples(Batch batch, float time) {
        float drift = 0.012f * time;
        batch.setColor(Color.WHITE);
        batch.draw(ripples, 0, 0, Pond.WIDTH, Pond.HEIGHT, drift, drift, drift + 1.6f, drift + 1.2f);
        batch.draw(ripples, 0, 0, Pond.WIDTH, Pond.HEIGHT, -drift, 0.4f, 1.1f - drift, 1.2f);
    }

    @Override
    public void dispose() {
        textures.forEach(Texture::dispose);
    }
}
