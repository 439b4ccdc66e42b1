package dev.karakuri.samples.fish;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.MapObjects;
import com.badlogic.gdx.maps.objects.PointMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.CollisionWorld;
import dev.karakuri.collision.Hit;
import dev.karakuri.collision.Placement;
import dev.karakuri.gdxcollision.SpritePlacer;
import dev.karakuri.gdxcollision.TiledCollision;
import dev.karakuri.particles.EffectWorld;
import java.util.ArrayList;
import java.util.List;

/** One go at the level. Lengths are pixels, with Y up. */
final class Level implements Disposable {
    static final int WIDTH = 2048;
    static final int HEIGHT = 544;
    static final float GRAVITY = 1800;

    // Layers.
    static final int SOLID = 1;
    static final int CAT = 2;
    static final int RUBBLE = 4;

    static final float LIFT_WIDTH = 96;

    private static final float LIFT_PERIOD = 6;

    final CollisionWorld world = new CollisionWorld();
    final EffectWorld effects = new EffectWorld();
    final List<Fish> school = new ArrayList<>();
    final List<Bomb> bombs = new ArrayList<>();
    final Vector2 liftCorner = new Vector2();
    final Soil soil;
    final Hero hero;
    final int fishInAll;

    /** Stops when the last fish is caught. */
    float score;

    private final SpritePlacer sprites;
    private final Blasts blasts;
    private final Placement cat = SpritePlacer.newPlacement();
    private final Placement prey = SpritePlacer.newPlacement();
    private final Hit hit = new Hit();
    private final float[] liftPath;
    private final long lift;
    private float time;
    private long seed;

    record Bomb(Vector2 position, Vector2 velocity) {}

    Level(TiledMap map, TiledCollision tiles, SpritePlacer sprites, Art art, BakedCat frames, Blasts blasts) {
        this.sprites = sprites;
        this.blasts = blasts;
        world.add(tiles.grid());
        // The map's walls go on into the sky.
        world.setStatic(world.add(Box.of(0, HEIGHT, 32, HEIGHT)), true);
        world.setStatic(world.add(Box.of(WIDTH - 32, HEIGHT, 32, HEIGHT)), true);
        soil = new Soil(world, map.getLayers().get("soil").getObjects(), tiles);

        MapObjects things = map.getLayers().get("things").getObjects();
        hero = new Hero(world, ((PointMapObject) things.get("cat")).getPoint(), frames);
        liftPath = ((PolylineMapObject) things.get("lift")).getPolyline().getTransformedVertices();
        lift = world.add(Box.of(0, 0, LIFT_WIDTH, 10));
        world.setOneWay(lift, true);
        for (MapObject thing : things) {
            if (thing.getName().equals("fish")) {
                school.add(new Fish(((PointMapObject) thing).getPoint(), art.fish[school.size() % art.fish.length]));
            }
        }
        fishInAll = school.size();
        update(new Vector2(), false, false, 0);
    }

    void update(Vector2 steering, boolean jumps, boolean throwsBomb, float seconds) {
        time += seconds;
        score = school.isEmpty() ? score : time;
        // Platforms move first, so that the cat rides them.
        float along = 0.5f - 0.5f * MathUtils.cos(MathUtils.PI2 * time / LIFT_PERIOD);
        liftCorner.set(
                MathUtils.lerp(liftPath[0], liftPath[2], along), MathUtils.lerp(liftPath[1], liftPath[3], along));
        world.setPosition(lift, liftCorner.x, liftCorner.y);
        soil.update(seconds);
        hero.update(steering, jumps, seconds);
        if (hero.mover.isCrushed()) {
            // A roof has come down on the cat, which bursts out.
            explode(hero.x(), hero.y() + Hero.HEIGHT / 2);
        }
        if (throwsBomb) {
            Vector2 velocity =
                    new Vector2(hero.facing * (steering.y == 0 ? 520 : 200), 240 + 560 * Math.signum(steering.y));
            bombs.add(new Bomb(new Vector2(hero.x(), hero.y() + 0.6f * Hero.HEIGHT), velocity));
        }
        moveBombs(seconds);
        catchFish();
        effects.update(seconds);
    }

    private void moveBombs(float seconds) {
        for (int i = bombs.size() - 1; i >= 0; i--) {
            Vector2 at = bombs.get(i).position();
            Vector2 velocity = bombs.get(i).velocity().add(0, -GRAVITY * seconds);
            if (world.raycast(at.x, at.y, velocity.x * seconds, velocity.y * seconds, SOLID, hit)) {
                explode(hit.x(), hit.y());
                bombs.remove(i);
            }
            at.mulAdd(velocity, seconds);
        }
    }

    private void explode(double x, double y) {
        soil.dig(x, y, Blasts.RADIUS);
        effects.start(blasts.explosion.asset(), ++seed, (float) x, (float) y, 0);
    }

    private void catchFish() {
        sprites.place(hero.sprite, cat);
        for (int i = school.size() - 1; i >= 0; i--) {
            Fish fish = school.get(i);
            fish.update(time);
            if (cat.overlaps(sprites.place(fish.sprite, prey))) {
                effects.start(blasts.sparkle.asset(), ++seed, fish.home.x, fish.home.y, 0);
                school.remove(i);
            }
        }
    }

    @Override
    public void dispose() {
        soil.dispose();
    }
}
