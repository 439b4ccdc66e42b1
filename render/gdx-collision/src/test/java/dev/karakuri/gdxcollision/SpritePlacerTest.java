package dev.karakuri.gdxcollision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.GL30;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.PixmapIO;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasSprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.MutableMask;
import dev.karakuri.collision.Placement;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import dev.karakuri.testkit.Allocations;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.WritableRaster;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds placements to the pixels that a SpriteBatch really draws, from a page of noise. */
class SpritePlacerTest {
    private static final int SIDE = 128;
    /** A rasteriser snaps corners to a fraction of a pixel, so a centre this near an edge may fall either way. */
    private static final double SNAP = 1 / 64.0;

    private static final String ATLAS = """
            page.png
            size: 64, 48
            plain
            bounds: 2, 3, 21, 13
            trimmed
            bounds: 25, 3, 17, 11
            offsets: 3, 8, 26, 20
            turned
            bounds: 2, 20, 22, 12
            rotate: 90
            both
            bounds: 30, 20, 19, 10
            offsets: 5, 1, 25, 18
            rotate: 90
            """;

    private final SpritePlacer masks = new SpritePlacer();
    private final Placement placement = SpritePlacer.newPlacement();
    private final Random random = new Random(1);
    private Offscreen gl;
    private OffscreenTarget target;
    private SpriteBatch batch;
    private TextureAtlas atlas;
    private Texture page;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        gl = Offscreen.open();
        target = gl.newTarget(SIDE, SIDE, 1);
        batch = new SpriteBatch();
        Pixmap noise = new Pixmap(64, 48, Pixmap.Format.RGBA8888);
        noise.setBlending(Pixmap.Blending.None);
        for (int i = 0; i < 64 * 48; i++) {
            noise.drawPixel(i % 64, i / 64, random.nextBoolean() ? -1 : 0);
        }
        // A packer's padding: at a quad's very edge, a rasteriser may sample the texel next to the region.
        noise.setColor(0);
        for (int[] packed : new int[][] {{2, 3, 21, 13}, {25, 3, 17, 11}, {2, 20, 12, 22}, {30, 20, 10, 19}}) {
            noise.drawRectangle(packed[0] - 1, packed[1] - 1, packed[2] + 2, packed[3] + 2);
        }
        FileHandle root = new FileHandle(folder.toFile());
        PixmapIO.writePNG(root.child("page.png"), noise);
        noise.dispose();
        root.child("pack.atlas").writeString(ATLAS, false);
        atlas = new TextureAtlas(root.child("pack.atlas"));
        page = atlas.getTextures().first();
    }

    @AfterEach
    void close() {
        atlas.dispose();
        batch.dispose();
        target.close();
        gl.close();
    }

    private void assertCollidesAsDrawn(Runnable drawing) {
        target.clear(0);
        batch.begin();
        drawing.run();
        batch.end();
        int[] picture = target.read();
        Placement clear = clearPixels();
        int drawn = 0;
        int wrong = 0;
        for (int i = 0; i < picture.length; i++) {
            boolean solid = picture[i] >>> 24 > 127;
            int row = i / SIDE;
            drawn += solid ? 1 : 0;
            double x = i % SIDE + 0.5;
            double y = SIDE - row - 0.5;
            boolean agrees =
                    placement.contains(x, y) == solid || (solid ? placement : clear).overlapsCircle(x, y, SNAP);
            wrong += agrees ? 0 : 1;
        }
        assertThat(drawn).as("pixels drawn").isGreaterThan(10);
        assertThat(wrong)
                .as("pixels that differ, of %d drawn for %s", drawn, placement)
                .isZero();
        assertThat(Gdx.gl.glGetError()).isZero();
    }

    /** The clear pixels of the placement's frame, and those of a border around it. */
    private Placement clearPixels() {
        Mask mask = placement.mask();
        return Placement.of(mask)
                .set(placement)
                .setMask(Mask.of(mask.width() + 2, mask.height() + 2, (x, y) -> !mask.isSolid(x - 1, y - 1)))
                .setPivot(placement.pivotX() + 1, placement.pivotY() + 1);
    }

    private float scale() {
        return random.nextFloat(0.8f, 2) * (random.nextInt(4) == 0 ? -1 : 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"plain", "trimmed", "turned", "both"})
    void aSpriteCollidesAsItIsDrawn(String name) {
        for (int i = 0; i < 60; i++) {
            Sprite sprite = i % 2 == 0 ? atlas.createSprite(name) : new AtlasSprite(atlas.findRegion(name));
            if (i >= 2) {
                sprite.setSize(random.nextFloat(18, 30), random.nextFloat(14, 30));
                sprite.setOrigin(random.nextFloat(20), random.nextFloat(20));
                sprite.flip(random.nextBoolean(), random.nextBoolean());
                if (random.nextInt(4) == 0) {
                    sprite.rotate90(random.nextBoolean());
                }
                sprite.setScale(scale(), scale());
                sprite.setRotation(i % 5 == 0 ? 90f * i : random.nextFloat(-400, 400));
            }
            sprite.setOriginBasedPosition(random.nextFloat(60, 68), random.nextFloat(60, 68));
            masks.place(sprite, placement);
            assertCollidesAsDrawn(() -> sprite.draw(batch));
        }
    }

    @Test
    void aRegionCollidesAsItIsDrawn() {
        for (int i = 0; i < 20; i++) {
            TextureRegion region = new TextureRegion(atlas.getRegions().get(i % 4));
            region.flip(random.nextBoolean(), random.nextBoolean());
            masks.place(region, 30, 40, placement);
            assertCollidesAsDrawn(() -> batch.draw(region, 30, 40));
            float scaleX = scale();
            float scaleY = scale();
            float degrees = random.nextFloat(360);
            masks.place(region, 50, 55, 9, 4, 30, 17, scaleX, scaleY, degrees, placement);
            assertCollidesAsDrawn(() -> batch.draw(region, 50, 55, 9, 4, 30, 17, scaleX, scaleY, degrees));
        }
    }

    @Test
    void aFrameBuffersTextureIsReadInTheMiddleOfABatchAlsoWithoutGl3() {
        FrameBuffer buffer = new FrameBuffer(Pixmap.Format.RGBA8888, SIDE, SIDE, false);
        buffer.begin();
        ScreenUtils.clear(0, 0, 0, 0);
        batch.begin();
        batch.draw(page, 5, 9);
        batch.end();
        buffer.end();
        Sprite sprite = new Sprite(buffer.getColorBufferTexture());
        sprite.flip(false, true);
        assertCollidesAsDrawn(() -> {
            sprite.draw(batch);
            GL30 gl30 = Gdx.gl30;
            Gdx.gl30 = null;
            masks.place(sprite, placement);
            Gdx.gl30 = gl30;
        });
        buffer.dispose();
    }

    @Test
    void anUnscaledSpriteKeepsWholePixelsAndAllocatesNothing() {
        Sprite sprite = atlas.createSprite("trimmed");
        sprite.setOrigin(7, 9);
        sprite.setPosition(1000.3f, -77.7f);
        masks.place(sprite, placement);
        assertThat(new double[] {placement.scaleX(), placement.scaleY(), placement.pivotX(), placement.pivotY()})
                .containsExactly(1, 1, 4, 1);
        assertThat(Allocations.whenWarm(100, () -> {
                    sprite.rotate(7);
                    masks.place(sprite, placement);
                    masks.place(sprite, 1, 2, placement);
                }))
                .isZero();
    }

    @Test
    void aSpriteShrunkToNothingMeetsNothing() {
        Sprite sprite = atlas.createSprite("both");
        sprite.setScale(0);
        assertThat(masks.place(sprite, placement).mask().count()).isZero();
        sprite.setScale(1);
        assertThat(masks.place(sprite, placement).mask().count()).isPositive();
        sprite.setSize(0, 0);
        assertThat(masks.place(sprite, placement).mask().count()).isZero();
    }

    @Test
    void anAddedMaskReplacesTheTexturesAndShowsItsEdits() {
        MutableMask ground = Mask.rectangle(64, 48).mutableCopy();
        Sprite sprite = new Sprite(page);
        masks.add(page, ground).place(sprite, placement);
        assertThat(placement.contains(10, 40)).isTrue();
        ground.eraseCircle(10, 8, 3);
        assertThat(placement.contains(10, 40)).isFalse();
        assertThat(masks.remove(page)).isTrue();
        masks.place(sprite, placement);
        assertCollidesAsDrawn(() -> sprite.draw(batch));
    }

    /** PNG optimisers turn a sprite without colour into one of these. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aGreyImageIsSolidWhereItIsOpaque(boolean hasAlpha, @TempDir Path folder) throws IOException {
        ColorModel grey = new ComponentColorModel(
                ColorSpace.getInstance(ColorSpace.CS_GRAY),
                hasAlpha,
                false,
                hasAlpha ? ColorModel.TRANSLUCENT : ColorModel.OPAQUE,
                DataBuffer.TYPE_BYTE);
        WritableRaster pixels = grey.createCompatibleWritableRaster(5, 3);
        for (int at = 0; at < 15; at++) {
            int alpha = at % 4 == 0 ? 200 : 50;
            pixels.setPixel(at % 5, at / 5, hasAlpha ? new int[] {255 - alpha, alpha} : new int[] {alpha});
        }
        File file = folder.resolve("grey.png").toFile();
        ImageIO.write(new BufferedImage(grey, pixels, false, null), "png", file);
        Texture texture = new Texture(new FileHandle(file));
        Mask mask = masks.place(new Sprite(texture), placement).mask();
        for (int at = 0; at < 15; at++) {
            assertThat(mask.isSolid(at % 5, at / 5)).isEqualTo(at % 4 == 0);
        }
        texture.dispose();

        Pixmap gone = new Pixmap(new FileHandle(file));
        Texture orphan = new Texture(gone);
        gone.dispose();
        assertThatThrownBy(() -> masks.place(new Sprite(orphan), placement)).hasMessageContaining("add its mask first");
        orphan.dispose();
    }

    @Test
    void misuseIsNamed() {
        assertThatThrownBy(() -> new SpritePlacer(256)).hasMessage("threshold is 256; need 0 to 255");
        assertThatThrownBy(() -> masks.add(page, Mask.circle(8)))
                .hasMessageContaining("need the texture's size, 64 x 48");
        assertThatThrownBy(() -> masks.place(new Sprite(page, 60, 0, 8, 8), placement))
                .hasMessageContaining("need it within its texture");
        Sprite sprite = new Sprite(page);
        sprite.setRotation(Float.NaN);
        assertThatThrownBy(() -> masks.place(sprite, placement)).hasMessageContaining("degrees is NaN");
        page.dispose();
        assertThatThrownBy(() -> new SpritePlacer().place(sprite, placement))
                .hasMessageContaining("cannot be read back");
    }
}
