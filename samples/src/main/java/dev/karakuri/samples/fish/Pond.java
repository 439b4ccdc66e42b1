package dev.karakuri.samples.fish;

import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.Disposable;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.CollisionWorld;
import dev.karakuri.collision.Contact;
import dev.karakuri.collision.Move;
import dev.karakuri.collision.Placement;
import dev.karakuri.gdx.SpriteMasks;
import dev.karakuri.particles.EffectWorld;
import dev.karakuri.scatter.Area;
import dev.karakuri.scatter.Discs;
import dev.karakuri.scatter.Radii;
import dev.karakuri.scatter.Scatter;
import dev.karakuri.scatter.ScatterField;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** One round of the game. Lengths are pixels, with Y up. */
final class Pond implements Disposable {
    static final int WIDTH = 1280;
    static final int HEIGHT = 720;
    static final float ROUND_SECONDS = 60;

    private static final int FISH = 14;
    private static final float CAT_SPEED = 250;
    /** No move of the cat is longer than half its feet, so that it cannot pass through a thin wall. */
    private static final float LONGEST_MOVE = 8;

    final List<Rock> rocks = new ArrayList<>();
    final List<Fish> school = new ArrayList<>();
    final EffectWorld bursts = new EffectWorld();
    final EffectWorld wakes = new EffectWorld();
    final Vector2 position = new Vector2(WIDTH / 2f, HEIGHT / 2f - 40);
    /** All of the cat catches fish, but only its shadow, at its feet, runs into rocks. */
    final Sprite cat;

    final Sprite feet;
    final Placement catPlacement = SpriteMasks.newPlacement();
    final Placement feetPlacement = SpriteMasks.newPlacement();
    int score;
    float time;

    private final SpriteMasks masks = new SpriteMasks(40);
    private final CollisionWorld obstacles = new CollisionWorld();
    private final Contact contact = new Contact();
    private final Move wayOut = new Move();
    private final Art art;
    private final BakedCat frames;
    private final Splashes splashes;
    private final Random random;
    private final long wake;
    private float heading = -90;

    Pond(long seed, Art art, BakedCat frames, Splashes splashes) {
        this.art = art;
        this.frames = frames;
        this.splashes = splashes;
        random = new Random(seed);
        cat = new Sprite(frames.standing(heading));
        cat.setOrigin(BakedCat.CELL / 2f, BakedCat.CELL * BakedCat.GROUND);
        cat.setScale(0.5f);
        feet = new Sprite(art.shadow);
        wake = wakes.start(splashes.wake.asset(), seed, position.x, position.y, 0);

        Scatter scatter = Scatter.builder()
                .seed(seed)
                .area(Area.rectangle(-50, -50, WIDTH + 50, HEIGHT + 50).minus(Area.circle(position.x, position.y, 90)))
                .radii(Radii.powerLaw(22, 110, 1.5))
                .gap(46)
                .coverage(0.24)
                .build();
        Discs discs = ScatterField.of(scatter).touching(0, 0, WIDTH, HEIGHT, new Discs());
        for (int i = 0; i < discs.size(); i++) {
            Rock rock = new Rock(discs.x(i), discs.y(i), discs.radius(i), discs.id(i), masks);
            obstacles.setStatic(obstacles.add(rock.placement), true);
            rocks.add(rock);
        }
        obstacles.add(Box.of(-100, -100, WIDTH + 200, 100));
        obstacles.add(Box.of(-100, HEIGHT, WIDTH + 200, 100));
        obstacles.add(Box.of(-100, 0, 100, HEIGHT));
        obstacles.add(Box.of(WIDTH, 0, 100, HEIGHT));
        for (int i = 0; i < FISH; i++) {
            school.add(newFish());
        }
        update(new Vector2(), 0);
    }

    boolean isOver() {
        return time >= ROUND_SECONDS;
    }

    void update(Vector2 steering, float seconds) {
        time += seconds;
        wade(isOver() ? steering.setZero() : steering, seconds);
        for (int i = 0; i < school.size(); i++) {
            Fish fish = school.get(i);
            fish.swim(position, obstacles, seconds);
            masks.place(fish.sprite, fish.placement);
            if (!isOver() && catPlacement.contact(fish.placement, contact)) {
                burst((float) contact.x(), (float) contact.y(), fish.golden ? 1.7f : 1);
                score += fish.golden ? 5 : 1;
                school.set(i, newFish());
            }
        }
        wakes.instance(wake).setPosition(position.x, position.y, 0);
        wakes.update(seconds);
        bursts.update(seconds);
    }

    private void wade(Vector2 steering, float seconds) {
        int moves = 1 + (int) (CAT_SPEED * seconds / LONGEST_MOVE);
        for (int i = 0; i < moves; i++) {
            position.mulAdd(steering, CAT_SPEED * seconds / moves);
            position.set(MathUtils.clamp(position.x, 20, WIDTH - 20), MathUtils.clamp(position.y, 10, HEIGHT - 95));
            placeFeet();
            for (Rock rock : rocks) {
                if (feetPlacement.separation(rock.placement, wayOut)) {
                    position.add((float) wayOut.x(), (float) wayOut.y());
                    placeFeet();
                }
            }
        }
        heading = steering.isZero() ? heading : steering.angleDeg();
        cat.setRegion(steering.isZero() ? frames.standing(heading) : frames.walking(heading, 2.6f * time));
        cat.setOriginBasedPosition(position.x, position.y);
        masks.place(cat, catPlacement);
    }

    private void placeFeet() {
        feet.setCenter(position.x, position.y);
        masks.place(feet, feetPlacement);
    }

    private void burst(float x, float y, float size) {
        bursts.instance(bursts.start(splashes.burst.asset(), random.nextLong(), x, y, 0))
                .setScale(size);
        for (Rock rock : rocks) {
            rock.dig(x, y, Splashes.BURST_RADIUS * size);
        }
    }

    /** A fish in open water, well away from the cat. */
    private Fish newFish() {
        while (true) {
            Vector2 at = new Vector2(random.nextFloat(60, WIDTH - 60), random.nextFloat(60, HEIGHT - 60));
            if (at.dst(position) > 250
                    && rocks.stream().noneMatch(rock -> rock.placement.overlapsCircle(at.x, at.y, 30))) {
                return new Fish(at, art, random);
            }
        }
    }

    @Override
    public void dispose() {
        rocks.forEach(Rock::dispose);
    }
}
