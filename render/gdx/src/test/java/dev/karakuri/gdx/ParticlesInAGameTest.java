package dev.karakuri.gdx;

import static dev.karakuri.gdx.Squares.flat;
import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.ParticleEmitter;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Array;
import dev.karakuri.assets.ArgbImage;
import dev.karakuri.assets.Loaded;
import dev.karakuri.effects.Effects;
import dev.karakuri.particles.Blend;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.particles.EmitterBuilder;
import dev.karakuri.particles.Gradient;
import dev.karakuri.particles.Quantity;
import dev.karakuri.scene.EffectCue;
import dev.karakuri.scene.Performer;
import dev.karakuri.scene.Scene;
import dev.karakuri.scene.ScenePlayer;
import dev.karakuri.scene.Scenery;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Particles with what a game has around them: a stale depth buffer, glass, and its own atlas. */
class ParticlesInAGameTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    @TempDir
    Path folder;

    private Easel easel;
    private ParticleRenderer particles;

    @BeforeEach
    void open() throws IOException {
        easel = new Easel();
        particles = new ParticleRenderer();
    }

    @AfterEach
    void close() {
        particles.dispose();
        easel.close();
    }

    private static EmitterBuilder square(float x, float z, int rgb) {
        return EffectEmitter.builder("square")
                .burst(0, 1)
                .life(Quantity.of(10))
                .offset(Quantity.of(x), Quantity.of(0), Quantity.of(z))
                .size(Quantity.of(1))
                .alpha(Quantity.of(1))
                .blend(Blend.ALPHA)
                .color(Gradient.of(rgb))
                .textures("white");
    }

    private static Loaded<Effect> loaded(Effect effect) {
        return Loaded.of(effect, Map.of("white", ArgbImage.wrap(1, 1, new int[] {-1})), List.of());
    }

    private EffectInstance start(Effect effect) {
        particles.add(loaded(effect));
        return new EffectInstance(effect, 1);
    }

    private Easel overStaleDepth(EffectInstance instance) {
        Gdx.gl.glClearDepthf(0);
        easel.target.clear(BLUE);
        Gdx.gl.glClearDepthf(1);
        particles.render(easel.camera, instance);
        return easel;
    }

    @Test
    void aTwoDimensionalGameNeedNotClearDepth() {
        EffectInstance solid = start(Effect.of(square(0, -0.1f, RED & 0xFFFFFF).build()));
        EffectInstance planar = start(Effect.builder()
                .planar(true)
                .add(square(0, 0, RED & 0xFFFFFF).build())
                .build());
        overStaleDepth(planar).shows(RED);
        overStaleDepth(solid).shows(BLUE);
        easel.camera.position.z = 0;
        easel.camera.update();
        overStaleDepth(solid).shows(RED);
        particles.setDepthTest(true);
        overStaleDepth(solid).shows(BLUE);
    }

    @Test
    void inASceneEachParticleShowsOnItsOwnSideOfGlassAndBeforeTheWallBehind() {
        Squares room = new Squares()
                .image("pane", 1, 0x80FFFFFF)
                .square(0, 1, 0, 0.9f, flat(0, 1, 0, 1).texture("pane"))
                .square(0, -1, 0, 0.9f, flat(0, 1, 0, 0.5f))
                .square(0, 0, -1, 2, flat(0, 0, 1, 1));
        Effect effect = Effect.of(
                square(-0.5f, -0.5f, 0xFF0000).height(Quantity.of(4)).build(),
                square(0.8f, 0.5f, 0xFF0000).height(Quantity.of(4)).build());
        Scene scene = Scene.builder()
                .scenery(Scenery.none())
                .performer(Performer.builder(room.build()).build())
                .cue(EffectCue.builder(loaded(effect)).build())
                .build();
        ScenePlayer player = ScenePlayer.of(scene, null);
        player.update(0.1);
        SceneRenderer renderer = new SceneRenderer(player);
        easel.target.clear(0);
        renderer.render(easel.camera);
        for (int y : new int[] {-1, 1}) {
            easel.shows(-0.5, y, 0xFF808000).shows(0.15, y, 0xFF008080).shows(0.6, y, RED);
        }
        easel.shows(-0.5, 0, RED);
        renderer.dispose();
    }

    @Test
    void softParticlesFadeTowardWhatWasDrawnBefore() {
        easel.draw(new Squares().square(0, 0, -0.25f, 2, flat(0, 0, 1, 1)));
        particles.setSoftAgainstScene(true);
        particles.render(
                easel.camera,
                start(Effect.of(square(0, 0, 0xFF0000).softness(0.5f).build())));
        easel.shows(0xFF800080);
    }

    @ParameterizedTest
    @CsvSource({"false,false", "false,true", "true,false", "true,true"})
    void aLibGdxEffectOnAnAtlasRegionLooksAsLibGdxDrawsIt(boolean premultiplied, boolean additive) throws IOException {
        Pixmap pixmap = new Pixmap(4, 12, Pixmap.Format.RGBA8888);
        pixmap.setBlending(Pixmap.Blending.None);
        pixmap.setColor(0.5f, 0.25f, 0, 0.5f);
        pixmap.fill();
        TextureRegion region = new TextureRegion(new Texture(pixmap));
        pixmap.dispose();
        ParticleEmitter theirs = new ParticleEmitter();
        theirs.setName("flame");
        theirs.setMinParticleCount(1);
        theirs.setMaxParticleCount(1);
        theirs.getDuration().setLow(1000);
        theirs.getLife().setHigh(1000);
        theirs.getXScale().setHigh(1);
        theirs.getTransparency().setHigh(1);
        theirs.setAdditive(additive);
        theirs.setPremultipliedAlpha(premultiplied);
        theirs.setImagePaths(Array.with("flame.png"));
        theirs.setSprites(Array.with(new Sprite(region)));
        StringWriter file = new StringWriter();
        theirs.save(file);
        easel.camera.position.z = 0;
        easel.camera.update();

        easel.target.clear(BLUE);
        SpriteBatch batch = new SpriteBatch();
        batch.setProjectionMatrix(easel.camera.combined);
        batch.begin();
        Gdx.gl.glColorMask(true, true, true, false);
        theirs.start();
        theirs.update(0.1f);
        theirs.update(0.1f);
        theirs.draw(batch);
        batch.end();
        Gdx.gl.glColorMask(true, true, true, true);
        batch.dispose();
        int expected = easel.at(0, 1.3);
        assertThat(expected).isNotEqualTo(BLUE);

        Path saved = Files.writeString(folder.resolve("flame.p"), file.toString());
        Effect effect = Effects.load(saved).asset();
        particles.setTexture(effect, "flame.png", region);
        EffectInstance ours = new EffectInstance(effect, 1);
        ours.update(0.1);
        easel.target.clear(BLUE);
        particles.render(easel.camera, ours);
        easel.shows(0, 1.3, expected).shows(0, 1.7, BLUE).shows(0.7, 0, BLUE);
    }

    @Test
    void aTrimmedAndTurnedRegionIsDrawnAsItsOriginal() {
        // The right half of an image whose top is red and bottom blue, stored turned anticlockwise.
        Pixmap pixmap = new Pixmap(4, 2, Pixmap.Format.RGBA8888);
        pixmap.setColor(Color.RED);
        pixmap.fill();
        pixmap.setColor(Color.BLUE);
        pixmap.fillRectangle(2, 0, 2, 2);
        AtlasRegion region = new AtlasRegion(new Texture(pixmap), 0, 0, 4, 2);
        pixmap.dispose();
        region.rotate = true;
        region.originalWidth = 4;
        region.originalHeight = 4;
        region.offsetX = 2;
        EffectInstance instance =
                start(Effect.of(square(0, 0, 0xFFFFFF).size(Quantity.of(2)).build()));
        particles.setTexture(instance.effect(), "white", region);
        easel.target.clear(0);
        particles.render(easel.camera, instance);
        easel.shows(0.5, 0.5, RED).shows(0.5, -0.5, BLUE).shows(-0.5, 0, 0).shows(1.2, 0, 0);
    }
}
