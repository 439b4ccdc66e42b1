package dev.karakuri.samples.fish;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import com.badlogic.gdx.assets.loaders.resolvers.ClasspathFileHandleResolver;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.OrthographicCamera;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer.ShapeType;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TmxMapLoader;
import com.badlogic.gdx.maps.tiled.renderers.OrthogonalTiledMapRenderer;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.karakuri.collision.Hit;
import dev.karakuri.collision.MaskPolygons;
import dev.karakuri.collision.Mover;
import dev.karakuri.gdx.ParticleRenderer;
import dev.karakuri.gdxcollision.SpritePlacer;
import dev.karakuri.gdxcollision.TiledCollision;
import dev.karakuri.samples.Captions;
import dev.karakuri.samples.Hud;
import dev.karakuri.samples.Sample;

/** A short platformer: reach every fish, digging where you must. This class reads the keys and draws; {@link Level} has the rules. */
public final class CatAndFish implements Sample {
    static final int VIEW_WIDTH = 960;
    static final int VIEW_HEIGHT = 540;

    private static final String MAP = "dev/karakuri/samples/fish/level.tmx";
    private static final String HELP =
            "Arrows: run, aim     Space: jump     Down + Space: drop     X: bomb     B: outlines     R: again";

    /** The id in the map of the plank, of which the lift is made. */
    private static final int PLANK = 6;

    final BakedCat frames = new BakedCat();
    final OrthographicCamera camera = new OrthographicCamera();

    private final TiledMap map = new TmxMapLoader(new ClasspathFileHandleResolver()).load(MAP);
    private final TiledCollision tiles = TiledCollision.of(map);
    private final SpritePlacer sprites = new SpritePlacer();
    private final Art art = new Art();
    private final Blasts blasts = new Blasts();
    /** An upright screen sees less of the level's width, so that the cat stays large enough. */
    private final Viewport viewport = new ExtendViewport(VIEW_WIDTH / 3f, VIEW_HEIGHT, VIEW_WIDTH, VIEW_HEIGHT, camera);

    private final SpriteBatch batch = new SpriteBatch();
    private final OrthogonalTiledMapRenderer mapRenderer = new OrthogonalTiledMapRenderer(map, batch);
    private final ShapeRenderer shapes = new ShapeRenderer();
    private final ParticleRenderer particles = new ParticleRenderer();
    private final Captions captions;
    private final Vector2 steering = new Vector2();
    private final Hit hit = new Hit();
    private boolean showsOutlines;

    Level level = new Level(map, tiles, sprites, art, frames, blasts);

    /** Bakes the cat and loads the level. */
    public CatAndFish() {
        this(new Hud());
    }

    /** The same, with its words going to {@code captions}, which it takes over. */
    public CatAndFish(Captions captions) {
        this.captions = captions;
        particles.add(blasts.explosion);
        particles.add(blasts.sparkle);
    }

    @Override
    public void update(float seconds) {
        showsOutlines ^= Gdx.input.isKeyJustPressed(Keys.B);
        if (Gdx.input.isKeyJustPressed(Keys.R)) {
            level.dispose();
            level = new Level(map, tiles, sprites, art, frames, blasts);
        }
        level.update(
                Hud.steering(steering),
                Gdx.input.isKeyJustPressed(Keys.SPACE),
                Gdx.input.isKeyJustPressed(Keys.X),
                seconds);
    }

    @Override
    public void draw() {
        ScreenUtils.clear(Color.BLACK, true);
        viewport.update(Gdx.graphics.getWidth(), Gdx.graphics.getHeight());
        float width = viewport.getWorldWidth();
        float left = Math.round(MathUtils.clamp(level.hero.x() - width / 2, 0, Level.WIDTH - width));
        camera.position.set(left + width / 2, VIEW_HEIGHT / 2f, 10);
        camera.update();
        mapRenderer.setView(camera);
        // Karakuri draws with premultiplied alpha, so the baked cat has it; our own pictures are painted to match.
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        batch.begin();
        art.drawSky(batch, left);
        level.soil.draw(batch);
        TextureRegion plank = map.getTileSets().getTile(PLANK).getTextureRegion();
        for (int x = 0; x < Level.LIFT_WIDTH; x += plank.getRegionWidth()) {
            batch.draw(plank, level.liftCorner.x + x, level.liftCorner.y + 10 - plank.getRegionHeight());
        }
        level.school.forEach(fish -> fish.sprite.draw(batch));
        batch.end();
        particles.render(camera, level.effects);
        batch.begin();
        level.hero.sprite.draw(batch);
        level.bombs.forEach(bomb -> batch.draw(art.bomb, bomb.position().x - 8, bomb.position().y - 8, 16, 16));
        batch.end();
        // The tiles are a PNG, whose alpha is straight.
        batch.setBlendFunctionSeparate(
                GL20.GL_SRC_ALPHA, GL20.GL_ONE_MINUS_SRC_ALPHA, GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        mapRenderer.render();
        if (showsOutlines) {
            drawOutlines();
        }
        String time = (int) level.score + " s";
        captions.draw(
                level.school.isEmpty()
                        ? "All the fish in " + time + "!"
                        : "Fish: " + (level.fishInAll - level.school.size()) + " of " + level.fishInAll + "     "
                                + time,
                HELP);
    }

    /** The soil as a physics engine would get it, the cat's box, and the normal of each surface that it meets. */
    private void drawOutlines() {
        shapes.setProjectionMatrix(camera.combined);
        shapes.begin(ShapeType.Line);
        shapes.setColor(Color.YELLOW);
        MaskPolygons.outlines(level.soil.placement, 1.5).forEach(shapes::polygon);
        Mover mover = level.hero.mover;
        shapes.rect((float) mover.x(), (float) mover.y(), Hero.WIDTH, Hero.HEIGHT);
        shapes.setColor(Color.RED);
        for (int i = 0; i < mover.hitCount(); i++) {
            mover.hit(i, hit);
            shapes.line((float) hit.x(), (float) hit.y(), (float) (hit.x() + 40 * hit.normalX()), (float)
                    (hit.y() + 40 * hit.normalY()));
        }
        shapes.end();
    }

    @Override
    public void dispose() {
        level.dispose();
        map.dispose();
        art.dispose();
        frames.dispose();
        batch.dispose();
        shapes.dispose();
        particles.dispose();
        captions.dispose();
    }
}
