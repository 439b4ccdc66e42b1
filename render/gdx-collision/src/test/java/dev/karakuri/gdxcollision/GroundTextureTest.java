package dev.karakuri.gdxcollision;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.utils.BufferUtils;
import dev.karakuri.collision.DestructibleGround;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.MutableMask;
import dev.karakuri.offscreen.Offscreen;
import dev.karakuri.offscreen.OffscreenTarget;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class GroundTextureTest {
    private final MutableMask mask = Mask.of(300, 210, (x, y) -> y > 60).mutableCopy();
    private Offscreen gl;

    @BeforeEach
    void open() throws IOException {
        gl = Offscreen.open();
    }

    @AfterEach
    void close() {
        gl.close();
    }

    @Test
    void followsDiggingAndBuildingByPaintingOnlyThere() throws IOException {
        AtomicInteger painted = new AtomicInteger();
        GroundTexture picture = new GroundTexture(mask, 3, (x, y) -> {
            painted.incrementAndGet();
            return mask.isSolid(x, y - 3) ? 0x804020FF : 0x20C020FF;
        });
        mask.eraseCircle(100, 118, 10);
        mask.drawCircle(299, 0, 20);
        painted.set(0);
        picture.update();
        assertThat(painted.get()).isBetween(64 * 64, 70 * 70 + 400);
        int[] expected = new int[300 * 210];
        Arrays.setAll(
                expected,
                at -> !mask.isSolid(at % 300, at / 300)
                        ? 0
                        : mask.isSolid(at % 300, at / 300 - 3) ? 0xFF804020 : 0xFF20C020);
        assertThat(drawn(picture.texture())).isEqualTo(expected);
        Texture.invalidateAllTextures(Gdx.app);
        assertThat(drawn(picture.texture())).as("after a lost context").isEqualTo(expected);
        picture.dispose();
        assertThatThrownBy(() -> new GroundTexture(mask, 65, (x, y) -> 0)).hasMessageContaining("reach is 65");
    }

    @Test
    void aLoosePieceKeepsTheColoursOfWhereItLay() throws IOException {
        Pixmap stripes = new Pixmap(2, 1, Pixmap.Format.RGBA8888);
        stripes.drawPixel(0, 0, 0xFF0000FF);
        stripes.drawPixel(1, 0, 0x0000FFFF);
        mask.draw(Mask.rectangle(2, 30), 51, 40);
        GroundTexture picture = new GroundTexture(mask, stripes);
        stripes.dispose();
        Texture piece = picture.cutOut(
                new DestructibleGround(mask).dig(Mask.rectangle(9, 5), 50, 41).get(0));
        assertThat(drawn(piece)).containsExactly(0xFF0000FF, 0xFFFF0000);
        piece.dispose();
        picture.dispose();
    }

    @Test
    void groundThatNoTextureCanHoldIsRefused() {
        IntBuffer most = BufferUtils.newIntBuffer(16);
        Gdx.gl.glGetIntegerv(GL20.GL_MAX_TEXTURE_SIZE, most);
        assumeTrue(most.get(0) < Mask.MAX_SIDE, "this GPU holds any mask");
        assertThatThrownBy(() -> new GroundTexture(new MutableMask(Mask.MAX_SIDE, 1), 0, (x, y) -> -1))
                .hasMessageContainingAll("mask is 32768 x 1", "split the ground");
    }

    private int[] drawn(Texture texture) throws IOException {
        OffscreenTarget target = gl.newTarget(texture.getWidth(), texture.getHeight(), 1);
        SpriteBatch batch = new SpriteBatch();
        target.bind();
        batch.getProjectionMatrix().setToOrtho2D(0, 0, texture.getWidth(), texture.getHeight());
        batch.disableBlending();
        batch.begin();
        batch.draw(texture, 0, 0);
        batch.end();
        int[] pixels = target.read();
        batch.dispose();
        target.close();
        return pixels;
    }
}
