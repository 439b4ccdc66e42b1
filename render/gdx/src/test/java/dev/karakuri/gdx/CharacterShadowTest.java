package dev.karakuri.gdx;

import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.glutils.FrameBuffer;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.ToonMaterial;
import java.io.IOException;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CharacterShadowTest {
    private static final int LIT = 0xFFFFFFFF;
    private static final int SHADED = 0xFF9A9A9A;

    private final Lighting lighting = new Lighting().setDirection(1, 0, -1);
    private Easel easel;
    private ShadowPass shadows;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
        shadows = new ShadowPass(256);
    }

    @AfterEach
    void close() {
        shadows.dispose();
        easel.close();
    }

    private static ToonMaterial.Builder wall() {
        return flat(1, 1, 1, 1).stockToon(3);
    }

    /** A wall, and a tile a metre before it whose shadow falls about (0.5, 0). */
    private Puppet tileBefore(ToonMaterial.Builder wall, ToonMaterial.Builder tile) {
        return easel.add(new Squares()
                .image("clear", 1, 0x20FFFFFF)
                .square(0, 0, 0, 2, wall)
                .square(-0.5f, 0, 1, 0.3f, tile));
    }

    private Easel draw(Puppet puppet, Vector3 centre) {
        easel.renderer.renderDepth(shadows.begin(lighting, centre, 3), puppet);
        shadows.end();
        return easel.draw(puppet, lighting.setShadows(shadows));
    }

    @Test
    void aShadowHasTheRampsBottomColourAndALitSurfaceHasNoSpeckles() {
        draw(tileBefore(wall(), wall()), Vector3.Zero).shows(0.5, 0, SHADED);
        assertThat(Arrays.copyOf(easel.target.read(), 20 * Easel.SIDE)).containsOnly(LIT);
    }

    @Test
    void flagsAndClearTexturesKeepShadowsAway() {
        draw(tileBefore(wall(), wall().castsShadow(false)), Vector3.Zero).shows(0.5, 0, LIT);
        draw(tileBefore(wall().receivesShadow(false), wall()), Vector3.Zero).shows(0.5, 0, LIT);
        draw(tileBefore(wall(), wall().texture("clear")), Vector3.Zero).shows(0.5, 0, LIT);
        draw(tileBefore(wall(), flat(1, 1, 1, 0)), Vector3.Zero).shows(0.5, 0, LIT);
    }

    @Test
    void aCasterFarTowardsTheLightStillCasts() {
        Puppet puppet = easel.add(new Squares().square(0, 0, 0, 2, wall()).square(-100, 0, 100, 0.5f, wall()));
        draw(puppet, Vector3.Zero).shows(SHADED).shows(0, 1, LIT);
    }

    @Test
    void shadowsHoldStillWhileTheMapMoves() {
        lighting.setDirection(1, -0.3f, -1);
        Puppet puppet = tileBefore(wall(), wall());
        int[] before = draw(puppet, Vector3.Zero).target.read();
        int[] after = draw(puppet, new Vector3(0.037f, 0.011f, 0)).target.read();
        assertThat(before).contains(SHADED);
        for (int i = 0; i < before.length; i++) {
            assertThat(Math.abs((before[i] & 255) - (after[i] & 255))).isLessThanOrEqualTo(1);
        }
    }

    @Test
    void aGroundShadowDarkensTheFloorOnceWherePartsOverlap() {
        Camera camera = new PerspectiveCamera(40, 1, 1);
        camera.position.set(0.3f, 2, 4);
        camera.lookAt(0, 0, 0);
        camera.update();
        Puppet floor = easel.add(new Squares().square(0, 0, 0, 50, flat(1, 1, 1, 1)));
        floor.root().setRotation(new Quaternionf().rotateX((float) -Math.PI / 2));
        Puppet twoLayers =
                easel.add(new Squares().square(0, 1, -1, 0.5f, wall()).square(0, 1.1f, -1.1f, 0.5f, wall()));
        lighting.setDirection(0, -1, 1);
        easel.target.clear(0);
        easel.renderer.render(camera, lighting, floor);
        easel.renderer.renderGroundShadow(camera, lighting, twoLayers, 0, new Color(0, 0, 0, 0.5f));
        easel.shows(0xFF808080).shows(0.3, 0.1, 0xFF808080).shows(1.5, 0, LIT);
    }

    @Test
    void aGroundShadowShowsFromAboveWithSixteenBitsOfDepth() {
        Puppet floor = easel.add(new Squares().square(0, 0, 0, 50, flat(1, 1, 1, 1)));
        floor.root().setRotation(new Quaternionf().rotateX((float) -Math.PI / 2));
        Puppet tile = easel.add(new Squares().square(0, 1, -1, 0.5f, wall()));
        lighting.setDirection(0, -1, 1);
        FrameBuffer coarse = new FrameBuffer(Pixmap.Format.RGBA8888, 16, 16, true);
        Camera camera = new PerspectiveCamera(40, 1, 1);
        camera.direction.set(0, -1, 0);
        camera.up.set(0, 0, -1);
        for (float height = 3; height < 9; height += 0.7f) {
            camera.position.set(0, height, 0);
            camera.update();
            coarse.begin();
            ScreenUtils.clear(Color.CLEAR, true);
            easel.renderer.render(camera, lighting, floor);
            easel.renderer.renderGroundShadow(camera, lighting, tile, 0, Color.BLACK);
            assertThat(ScreenUtils.getFrameBufferPixels(8, 8, 1, 1, false)).containsExactly(0, 0, 0, -1);
            coarse.end();
        }
        coarse.dispose();
    }

    @Test
    void misuseOfThePassIsNamed() {
        assertThatThrownBy(shadows::end).hasMessage("end was called without begin");
        assertThatThrownBy(() -> shadows.begin(lighting, Vector3.Zero, Float.NaN))
                .hasMessage("radius is NaN; need finite, > 0");
        assertThatThrownBy(() -> lighting.setDirection(0, 0, 0)).hasMessageContaining("not zero");
    }
}
