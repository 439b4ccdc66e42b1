package dev.karakuri.samples.crowd;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.shaders.DefaultShader;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.assets.Loaded;
import dev.karakuri.gdx.CharacterRenderer;
import dev.karakuri.gdx.Figure;
import dev.karakuri.gdx.FigurePortrait;
import dev.karakuri.gdx.Lighting;
import dev.karakuri.gdx.PostChain;
import dev.karakuri.gdx.ShadowPass;
import dev.karakuri.samples.Hud;
import dev.karakuri.samples.Sample;
import dev.karakuri.scene.SceneLook;
import java.util.List;
import java.util.function.Consumer;

/** A parade on a plaza. Karakuri draws the characters and libGDX the level, with one set of lights and shadows. */
public final class Crowd implements Sample {
    /** How many take part unless the caller says otherwise. */
    public static final int USUAL_COUNT = 500;

    private static final String HELP = "Arrows or WASD: camera    Space: shock wave    G: ghosts";
    private static final float SHADOW_REACH = 45;

    private final Plaza plaza = new Plaza();

    private final CharacterRenderer characters = new CharacterRenderer();
    private final ShadowPass shadows = new ShadowPass(2048, 2);
    private final ModelBatch batch = new ModelBatch(shadows.newShaderProvider(new DefaultShader.Config()));
    private final Lighting lighting =
            new Lighting().setEnvironment(plaza.environment).setShadows(shadows);
    private final PostChain post = new PostChain().setBloom(0.5f).setToneMapping(SceneLook.ToneMapping.NEUTRAL);
    private final PerspectiveCamera camera = new PerspectiveCamera(40, 16, 9);
    private final Stage stage = new Stage(new ScreenViewport());
    private final Hud hud = new Hud();
    private final Vector2 steering = new Vector2();
    private final Consumer<Camera> casters = this::drawCasters;
    private final Parade parade;
    private final FigurePortrait portrait;
    private float turn = 0.35f;
    private float distance = 13;

    /** A parade of {@code count} figures: cats in two formats, and copies of the guests. */
    public Crowd(List<Loaded<CharacterModel>> guests, int count) {
        List<Troupe> troupes = Troupe.with(guests);
        troupes.forEach(troupe -> characters.add(troupe.model()));
        parade = new Parade(troupes, count);
        plaza.environment.shadowMap = shadows.asShadowMap();
        Figure dancer = parade.figures.get(0);
        portrait = new FigurePortrait(characters, dancer);
        stage.addActor(portrait);
        update(0);
    }

    @Override
    public void update(float seconds) {
        if (Gdx.input.isKeyJustPressed(Keys.SPACE)) {
            parade.shock();
        }
        if (Gdx.input.isKeyJustPressed(Keys.G)) {
            parade.toggleGhosts();
        }
        Hud.steering(steering);
        turn += steering.x * seconds;
        distance = MathUtils.clamp(distance * (1 - steering.y * seconds), 3, 21);
        parade.update(seconds);
    }

    @Override
    public void draw() {
        int width = Gdx.graphics.getWidth();
        int height = Gdx.graphics.getHeight();
        stage.getViewport().update(width, height, true);
        aim(width, height);
        shadows.render(lighting, camera, SHADOW_REACH, casters);

        ScreenUtils.clear(Plaza.HAZE, true);
        post.begin();
        batch.begin(camera);
        batch.render(plaza.floor, plaza.environment);
        batch.render(plaza.buildings, plaza.environment);
        batch.end();
        characters.render(camera, lighting, parade.figures);
        post.end();

        String status = parade.figures.size() + " characters, " + characters.figuresDrawn() + " in view, "
                + characters.drawCalls() + " draw calls, " + characters.skinning() + " skinning";
        portrait.setBounds(width - 0.26f * height, 0.72f * height, 0.26f * height, 0.26f * height);
        stage.draw();
        hud.draw(status, HELP);
    }

    private void aim(int width, int height) {
        camera.viewportWidth = width;
        camera.viewportHeight = height;
        camera.position.set(distance * MathUtils.sin(turn), 1.2f + 0.27f * distance, distance * MathUtils.cos(turn));
        camera.up.set(Vector3.Y);
        camera.lookAt(0, 1.1f, 0);
        camera.near = 0.3f;
        camera.far = 52;
        camera.update();
    }

    private void drawCasters(Camera sun) {
        batch.begin(sun);
        batch.render(plaza.buildings);
        batch.end();
        characters.renderDepth(sun, parade.figures);
    }

    @Override
    public void dispose() {
        List.of(plaza, batch, characters, shadows, post, portrait, stage, hud).forEach(Disposable::dispose);
    }
}
