package dev.karakuri.samples.fish;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.Placement;
import dev.karakuri.gdx.ParticleRenderer;
import dev.karakuri.samples.Hud;
import dev.karakuri.samples.Sample;

/** Catch as many fish as you can in a minute. This class reads the keys and draws; {@link Pond} has the rules. */
public final class CatAndFish implements Sample {
    private static final String HELP = "Arrows or WASD: wade     B: boxes and pixels     R: new pond";
    private static final Color NEAR_MISS = new Color(1, 0.9f, 0.1f, 0.55f);
    private static final Color BOX = new Color(1, 1, 1, 0.45f);

    final BakedCat frames = new BakedCat();

    private final Art art = new Art();
    private final Splashes splashes = new Splashes();
    private final Viewport viewport = new FitViewport(Pond.WIDTH, Pond.HEIGHT);
    private final SpriteBatch batch = new SpriteBatch();
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final ParticleRenderer particles = new ParticleRenderer();
    private final Hud hud = new Hud();
    private final Vector2 steering = new Vector2();
    private final Box box = new Box();
    private final Box otherBox = new Box();
    private long seed = 1;
    private boolean showsBoxes;

    Pond pond = new Pond(seed, art, frames, splashes);

    /** Bakes the cat and lays out the first pond. */
    public CatAndFish() {
        particles.add(splashes.burst);
        particles.add(splashes.wake);
        // Karakuri draws with premultiplied alpha, so the baked cat has it; the other pictures are painted to match.
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
    }

    @Override
    public void update(float seconds) {
        showsBoxes ^= Gdx.input.isKeyJustPressed(Keys.B);
        if (Gdx.input.isKeyJustPressed(Keys.R)) {
            pond.dispose();
            pond = new Pond(++seed, art, frames, splashes);
        }
        pond.update(Hud.steering(steering), seconds);
    }

    @Override
    public void draw() {
        ScreenUtils.clear(Color.BLACK, true);
        viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        viewport.getCamera().position.set(Pond.WIDTH / 2f, Pond.HEIGHT / 2f, 10);
        viewport.getCamera().update();
        batch.setProjectionMatrix(viewport.getCamera().combined);
        batch.begin();
        art.drawBed(batch);
        for (Fish fish : pond.school) {
            drawWithShadow(fish.sprite, 12);
        }
        art.drawRipples(batch, pond.time);
        batch.flush();
        particles.render(viewport.getCamera(), pond.wakes);
        for (Rock rock : pond.rocks) {
            drawWithShadow(rock.sprite, 7);
        }
        pond.feet.draw(batch);
        pond.cat.draw(batch);
        batch.end();
        particles.render(viewport.getCamera(), pond.bursts);
        if (showsBoxes) {
            drawBoxes();
        }
        hud.draw(
                pond.isOver()
                        ? "Final score: " + pond.score + "     Press R to play again"
                        : "Score: " + pond.score + "     Time: " + (int) Math.ceil(Pond.ROUND_SECONDS - pond.time),
                showsBoxes ? HELP + "     Yellow: the boxes overlap, and the pixels do not" : HELP);
    }

    private void drawWithShadow(Sprite sprite, float depth) {
        batch.setColor(0, 0, 0, 0.25f);
        batch.draw(
                sprite,
                sprite.getX() + 0.6f * depth,
                sprite.getY() - depth,
                sprite.getOriginX(),
                sprite.getOriginY(),
                sprite.getWidth(),
                sprite.getHeight(),
                sprite.getScaleX(),
                sprite.getScaleY(),
                sprite.getRotation());
        sprite.draw(batch);
    }

    private void drawBoxes() {
        Gdx.gl.glEnable(GL20.GL_BLEND);
        Gdx.gl.glBlendFuncSeparate(GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ZERO, GL20.GL_ONE);
        shapes.setProjectionMatrix(viewport.getCamera().combined);
        shapes.begin(ShapeType.Filled);
        shapes.setColor(NEAR_MISS);
        for (Fish fish : pond.school) {
            markNearMiss(fish.placement, pond.catPlacement);
            pond.rocks.forEach(rock -> markNearMiss(fish.placement, rock.placement));
        }
        pond.rocks.forEach(rock -> markNearMiss(pond.catPlacement, rock.placement));
        shapes.end();
        shapes.begin(ShapeType.Line);
        shapes.setColor(BOX);
        drawBox(pond.catPlacement.bounds(box));
        pond.school.forEach(fish -> drawBox(fish.placement.bounds(box)));
        pond.rocks.forEach(rock -> drawBox(rock.placement.bounds(box)));
        shapes.end();
    }

    private void markNearMiss(Placement one, Placement other) {
        if (one.bounds(box).overlap(other.bounds(otherBox), box) && !one.overlaps(other)) {
            drawBox(box);
        }
    }

    private void drawBox(Box box) {
        shapes.rect((float) box.x(), (float) box.y(), (float) box.width(), (float) box.height());
    }

    @Override
    public void dispose() {
        pond.dispose();
        art.dispose();
        frames.dispose();
        batch.dispose();
        shapes.dispose();
        particles.dispose();
        hud.dispose();
    }
}
