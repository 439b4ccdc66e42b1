package dev.karakuri.gdxcollision;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasSprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import java.util.IdentityHashMap;

/**
 * Makes sprites and regions collide as a {@link Batch} draws them, in the same world coordinates. Origin, size, scale,
 * rotation, flips and an atlas's trimming and turning all count; the tint does not.
 *
 * <pre>{@code
 * SpritePlacer sprites = new SpritePlacer();
 * Placement a = SpritePlacer.newPlacement();
 * Placement b = SpritePlacer.newPlacement();
 * // each frame:
 * boolean caught = sprites.place(cat, a).overlaps(sprites.place(fish, b));
 * }</pre>
 *
 * <p>The first use of a texture reads it back from the GPU, on the GL thread, unless its mask was {@linkplain #add added}.
 * The first use of a region cuts out its mask, and later ones allocate nothing. It needs no GL 3 and holds nothing on the
 * GPU. For one thread at a time.
 */
public final class SpritePlacer {
    private static final int USUAL_THRESHOLD = 127;

    /** A pixel smaller than this in the world is taken as not drawn, so that a sprite may shrink to nothing. */
    private static final double LEAST_SCALE = 1e-6;

    private static final Mask NOTHING = Mask.rectangle(1, 1).invert();

    private final int threshold;
    private final IdentityHashMap<Texture, TextureMasks> textures = new IdentityHashMap<>();
    private final Sprite quad = new Sprite();

    /** Masks that are solid where alpha is over a half. */
    public SpritePlacer() {
        this(USUAL_THRESHOLD);
    }

    /** Masks that are solid where alpha is greater than {@code threshold}, from 0 to 255. */
    public SpritePlacer(int threshold) {
        if (threshold < 0 || threshold > 255) {
            throw new IllegalArgumentException("threshold is " + threshold + "; need 0 to 255");
        }
        this.threshold = threshold;
    }

    /** A placement for {@code place} to fill, which until then meets nothing. */
    public static Placement newPlacement() {
        return Placement.of(NOTHING);
    }

    /**
     * Gives a texture its mask, in place of reading it back, and forgets any that it had. A sprite that shows the whole
     * texture collides with this very mask, and so follows edits to a {@link dev.karakuri.collision.MutableMask}; one that
     * shows a part gets a copy of that part.
     *
     * @param mask of the texture's size
     */
    public SpritePlacer add(Texture texture, Mask mask) {
        if (mask.width() != texture.getWidth() || mask.height() != texture.getHeight()) {
            throw new IllegalArgumentException("mask is " + mask.width() + " x " + mask.height()
                    + "; need the texture's size, " + texture.getWidth() + " x " + texture.getHeight());
        }
        textures.put(texture, new TextureMasks(mask));
        return this;
    }

    /** Forgets a texture that has been changed or disposed, and returns whether it was known. */
    public boolean remove(Texture texture) {
        return textures.remove(texture) != null;
    }

    /**
     * Returns {@code dest}, set to the pixels that {@code sprite.draw(batch)} draws. Its pivot is the sprite's origin.
     *
     * @throws IllegalArgumentException if the sprite's region reaches outside its texture, or the texture cannot be read
     */
    public Placement place(Sprite sprite, Placement dest) {
        double width = sprite.getWidth();
        double height = sprite.getHeight();
        double originX = sprite.getOriginX();
        double originY = sprite.getOriginY();
        if (sprite instanceof AtlasSprite trimmed) {
            // It reports the untrimmed frame, and draws only the packed part.
            AtlasRegion region = trimmed.getAtlasRegion();
            width = trimmed.getWidthRatio() * region.getRotatedPackedWidth();
            height = trimmed.getHeightRatio() * region.getRotatedPackedHeight();
            originX -= region.offsetX;
            originY -= region.offsetY;
        }
        dest.setPosition((double) sprite.getX() + sprite.getOriginX(), (double) sprite.getY() + sprite.getOriginY());
        return lay(
                sprite,
                width * sprite.getScaleX(),
                height * sprite.getScaleY(),
                originX / width,
                originY / height,
                dest);
    }

    /** Returns {@code dest}, set to the pixels that {@code batch.draw(region, x, y)} draws. */
    public Placement place(TextureRegion region, float x, float y, Placement dest) {
        return place(region, x, y, 0, 0, region.getRegionWidth(), region.getRegionHeight(), 1, 1, 0, dest);
    }

    /**
     * Returns {@code dest}, set to the pixels that {@link Batch#draw(TextureRegion, float, float, float, float, float,
     * float, float, float, float)} draws for the same arguments. Like that method, it takes an atlas region as it lies in
     * its page; an {@link AtlasSprite} undoes the trimming and turning.
     */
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
        quad.setRegion(region);
        quad.setBounds(x, y, width, height);
        quad.setOrigin(originX, originY);
        quad.setScale(scaleX, scaleY);
        quad.setRotation(degrees);
        return place(quad, dest);
    }

    /**
     * Lays the texture's pixels over a quad of this world size, whose origin is at these shares of its sides. The corners'
     * texture coordinates say how they lie, whatever flips and quarter turns led there. Corner 1 is the quad's bottom left,
     * 2 its top left and 4 its bottom right.
     */
    private Placement lay(Sprite sprite, double width, double height, double across, double up, Placement dest) {
        float[] corners = sprite.getVertices();
        Mask mask = masksOf(sprite.getTexture())
                .between(corners[Batch.U1], corners[Batch.V1], corners[Batch.U3], corners[Batch.V3]);
        boolean sideways = corners[Batch.U1] != corners[Batch.U2];
        double scaleX = mask == null ? 0 : (sideways ? height : width) / mask.width();
        double scaleY = mask == null ? 0 : (sideways ? width : height) / mask.height();
        if (mask == null || Math.abs(scaleX) < LEAST_SCALE || Math.abs(scaleY) < LEAST_SCALE) {
            return dest.setMask(NOTHING);
        }
        dest.setScale(scaleX, scaleY).setMask(mask);
        double degrees = drawnDegrees(sprite.getRotation());
        if (sideways) {
            // The mask's X runs up the quad, and its Y to the left.
            return dest.setFlip(corners[Batch.U1] > corners[Batch.U2], corners[Batch.V4] > corners[Batch.V1])
                    .setPivot(rounded(up * mask.width()), rounded((1 - across) * mask.height()))
                    .setDegrees(degrees + 90);
        }
        return dest.setFlip(corners[Batch.U1] > corners[Batch.U4], corners[Batch.V1] > corners[Batch.V2])
                .setPivot(rounded(across * mask.width()), rounded(up * mask.height()))
                .setDegrees(degrees);
    }

    /** A batch's values are floats, so rounding to one undoes the division's error and keeps whole pixels whole. */
    private static double rounded(double pixels) {
        return (float) pixels;
    }

    /** libGDX draws with a table of sines, whose error would show at the far end of a long sprite. */
    private static double drawnDegrees(float degrees) {
        return degrees % 90 == 0 || !Float.isFinite(degrees)
                ? degrees
                : Math.toDegrees(Math.atan2(MathUtils.sinDeg(degrees), MathUtils.cosDeg(degrees)));
    }

    private TextureMasks masksOf(Texture texture) {
        TextureMasks masks = textures.get(texture);
        if (masks == null) {
            masks = TextureMasks.readBack(texture, threshold);
            textures.put(texture, masks);
        }
        return masks;
    }
}
