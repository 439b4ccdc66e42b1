package dev.karakuri.samples.forest;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Camera;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.spring.SpringPhysics;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.AssetSource;
import dev.karakuri.assets.Loaded;
import dev.karakuri.content.Builtins;
import dev.karakuri.gdx.CharacterRenderer;
import dev.karakuri.gdx.GdxAssets;
import dev.karakuri.gdx.LandscapeRenderer;
import dev.karakuri.gdx.Lighting;
import dev.karakuri.gdx.ParticleRenderer;
import dev.karakuri.gdx.ShadowPass;
import dev.karakuri.particles.EffectWorld;
import dev.karakuri.samples.Captions;
import dev.karakuri.samples.Hud;
import dev.karakuri.samples.Sample;
import dev.karakuri.scene.Landscape;
import dev.karakuri.scene.Scenes;
import java.io.UncheckedIOException;

/** Steer a character through an endless forest, and throw fireworks at the wisps that haunt it. */
public final class ForestWalk implements Sample {
    private static final String HELP =
            "Arrows or WASD: walk     Shift: run     Space: jump     X: throw     F: dance     Q, E or drag: look around";
    private static final long SEED = 3;
    private static final float SHADOW_RADIUS = 12;

    final Landscape land = loadLandscape();
    final EffectWorld effects = new EffectWorld();
    final Walker walker;
    final Wisps wisps;
    final Fireworks fireworks;
    final ChaseCamera chase;

    private final Lighting lighting = new Lighting();
    private final ShadowPass shadows = new ShadowPass(2048);
    private final LandscapeRenderer landscapes = new LandscapeRenderer(land);
    private final CharacterRenderer characters = new CharacterRenderer();
    private final ParticleRenderer particles = new ParticleRenderer();
    private final Captions captions;
    private final Vector2 steering = new Vector2();

    /** A new game for any model, whose hair and cloth are springs, so that it needs no native code. */
    public ForestWalk(Loaded<CharacterModel> model) {
        this(model, new Hud());
    }

    /** The same, with its words going to {@code captions}, which it takes over. */
    public ForestWalk(Loaded<CharacterModel> model, Captions captions) {
        this.captions = captions;
        Sparks sparks = new Sparks();
        walker = new Walker(model.asset(), land);
        walker.puppet.setPhysics(SpringPhysics.engine());
        wisps = new Wisps(land, effects, sparks);
        fireworks = new Fireworks(land, effects, sparks, wisps, walker.puppet);
        chase = new ChaseCamera(land, walker);

        characters.add(model);
        sparks.all().forEach(particles::add);
        effects.setGround(land::height);
        particles.setGround(land::height);
        lighting.setDirection(0.55f, -0.75f, -0.45f)
                .setTint(Color.valueOf("FFEEE8"))
                .setShadows(shadows);
    }

    private static Landscape loadLandscape() {
        AssetSource files = GdxAssets.source(Gdx.files.internal("dev/karakuri/samples/forest"));
        try {
            return Landscape.of(
                    Scenes.load(files, "scenery.json", Builtins::find).asset().scenery(), SEED);
        } catch (AssetException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void update(float seconds) {
        walker.update(chase.toGround(Hud.steering(steering)), seconds);
        if (walker.animator.events().contains(Moves.RELEASE)) {
            fireworks.toss(walker, wisps.ahead(walker.feet, walker.facing));
        }
        fireworks.update(seconds);
        wisps.stream(walker.feet);
        effects.update(seconds);

        float keys = (Gdx.input.isKeyPressed(Keys.Q) ? 1 : 0) - (Gdx.input.isKeyPressed(Keys.E) ? 1 : 0);
        float drag = Gdx.input.isTouched() ? -Gdx.input.getDeltaX() : 0;
        chase.update(120 * seconds * keys + 0.3f * drag, seconds);
    }

    @Override
    public void draw() {
        Camera camera = chase.camera();
        landscapes.prepare(walker.feet, walker.puppet.time());

        Camera sun = shadows.begin(lighting, walker.feet, SHADOW_RADIUS);
        landscapes.renderDepth(sun);
        characters.renderDepth(sun, walker.puppet);
        shadows.end();

        ScreenUtils.clear(Color.BLACK, true);
        landscapes.render(camera, lighting);
        characters.render(camera, lighting, walker.puppet);
        particles.render(camera, effects);
        captions.draw("Wisps set free: " + wisps.freed, HELP);
    }

    @Override
    public void dispose() {
        walker.puppet.close();
        shadows.dispose();
        landscapes.dispose();
        characters.dispose();
        particles.dispose();
        captions.dispose();
    }
}
