package dev.karakuri.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import dev.karakuri.gdxcollision.SpritePlacer;

/**
 * Makes sprites and regions collide as a batch draws them. It passes every call to a {@link SpritePlacer}, which a 2D game
 * can have from {@code karakuri-gdx-collision} without the renderer. For one thread at a time.
 */
public final class SpriteMasks {
    static final int USUAL_THRESHOLD = 127;

    private final SpritePlacer placer;

    /** Masks that are solid where alpha is over a half. */
    public SpriteMasks() {
        this(USUAL_THRESHOLD);
    }

    /** Masks that are solid where alpha is greater than {@code threshold}, from 0 to 255. */
    public SpriteMasks(int threshold) {
        placer = new SpritePlacer(threshold);
    }

    static void checkThreshold(int threshold) {
        if (threshold < 0 || threshold > 255) {
            throw new IllegalArgumentException("threshold is " + threshold + "; need 0 to 255");
        }
    }

    /** A placement for {@code place} to fill, which until then meets nothing. */
    public static Placement newPlacement() {
        return SpritePlacer.newPlacement();
    }

    /** Gives a texture a mask of its size, as {@link SpritePlacer#add} does. */
    public SpriteMasks add(Texture texture, Mask mask) {
        placer.add(texture, mask);
        return this;
    }

    /** Forgets a texture that has been changed or disposed, and returns whether it was known. */
    public boolean remove(Texture texture) {
        return placer.remove(texture);
    }

    /** Returns {@code dest}, set to the pixels that {@code sprite.draw(batch)} draws. Its pivot is the sprite's origin. */
    public Placement place(Sprite sprite, Placement dest) {
        return placer.place(sprite, dest);
    }

    /** Returns {@code dest}, set to the pixels that {@code batch.draw(region, x, y)} draws. */
    public Placement place(TextureRegion region, float x, float y, Placement dest) {
        return placer.place(region, x, y, dest);
    }

    /** Returns {@code dest}, set to the pixels that {@code batch.draw} draws for the same arguments. */
    public Placement place(
            TextureRegion region,
            float x,
            float y,
            float originX,
            float originY,
            float width,
            float height,
            float scaleX,
            float scaleY,
            float degrees,
            Placement dest) {
        return placer.place(region, x, y, originX, originY, width, height, scaleX, scaleY, degrees, dest);
    }
}
