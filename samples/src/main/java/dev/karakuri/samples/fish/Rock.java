package dev.karakuri.samples.fish;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.MutableMask;
import dev.karakuri.collision.Placement;
import dev.karakuri.gdx.SpriteMasks;
import java.util.Random;

/** A rock that is its mask: a crater is erased from the mask, and the picture is painted again from what is left. */
final class Rock implements Disposable {
    private static final int CLIFF = 11;
    private static final Color SHADE = Color.valueOf("5A6078");
    private static final Color SUNLIT = Color.valueOf("D2CCC0");
    private static final Color MOSS = Color.valueOf("7CAC50");

    final MutableMask mask;
    final Sprite sprite;
    final Placement placement = SpriteMasks.newPlacement();

    private final Facets facets;
    private final Facets moss;

    Rock(double x, double y, double radius, long seed, SpriteMasks masks) {
        int side = (int) (2 * radius);
        double phase = new Random(seed).nextDouble(100);
        mask = Mask.of(side, side, (column, row) -> {
                    double angle = Math.atan2(row - radius, column - radius);
                    double edge = 0.87
                            + 0.06 * Math.sin(2 * angle + phase)
                            + 0.04 * Math.sin(3 * angle + 2 * phase)
                            + 0.025 * Math.sin(7 * angle + 3 * phase);
                    return Math.hypot(column - radius, row - radius) < edge * radius;
                })
                .mutableCopy();
        facets = new Facets(seed, 4, side);
        moss = new Facets(seed + 1, side / 7, side);
        sprite = new Sprite(new Texture(side, side, Pixmap.Format.RGBA8888));
        sprite.getTexture().setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        sprite.setPosition((float) Math.rint(x - radius), (float) Math.rint(y - radius));
        masks.add(sprite.getTexture(), mask).place(sprite, placement);
        paint();
    }

    /** Erases a circle, given in the world. */
    void dig(float x, float y, float radius) {
        if (placement.overlapsCircle(x, y, radius)) {
            mask.eraseCircle(placement.localX(x, y), placement.localY(x, y), radius);
            paint();
        }
    }

    private void paint() {
        Pixmap picture = Art.paint(mask.width(), mask.height(), this::colour);
        sprite.getTexture().draw(picture, 0, 0);
        picture.dispose();
    }

    private void colour(int x, int y, Color dest) {
        if (!mask.isSolid(x, y)) {
            return;
        }
        facets.find(x, y);
        float light = 1.05f - 0.4f * (facets.centreX + facets.centreY) / mask.width() - 0.3f * facets.shade;
        dest.set(SHADE).lerp(SUNLIT, light);
        moss.find(x, y);
        if (mask.width() > 70 && moss.centreX + 1.5f * moss.centreY < (0.55f + 0.45f * moss.shade) * mask.width()) {
            dest.lerp(MOSS, 0.6f + 0.3f * moss.shade);
        }
        boolean outline =
                !(mask.isSolid(x - 2, y) && mask.isSolid(x + 2, y) && mask.isSolid(x, y - 2) && mask.isSolid(x, y + 2));
        float dim = outline ? 0.36f : !mask.isSolid(x, y + CLIFF) ? 0.62f : facets.fromEdge < 1.2f ? 0.86f : 1;
        dest.mul(dim, dim, (dim + 0.15f) / 1.15f, 1);
    }

    @Override
    public void dispose() {
        sprite.getTexture().dispose();
    }
}
