package dev.karakuri.samples.fish;

import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.karakuri.collision.CollisionWorld;
import dev.karakuri.collision.Hit;
import dev.karakuri.collision.Placement;
import dev.karakuri.gdx.SpriteMasks;
import java.util.Random;

/** A fish that wanders, flees the cat, and feels for rocks with three rays. */
final class Fish {
    private static final float FEELER = 60;
    private static final float SHYNESS = 170;

    final Sprite sprite;
    final Placement placement = SpriteMasks.newPlacement();
    final Vector2 position;
    final boolean golden;

    private final TextureRegion[] frames;
    private final Vector2 heading;
    private final Vector2 way = new Vector2();
    private final Hit hit = new Hit();
    private final float size;
    private float speed;
    /** Degrees a second by which it turns from a rock ahead. It keeps to one side, or it would dither in a corner. */
    private float escape;

    private float age;
    private float strokes;

    Fish(Vector2 position, Art art, Random random) {
        this.position = position;
        golden = random.nextInt(8) == 0;
        frames = art.fish[golden ? 0 : random.nextInt(1, art.fish.length)];
        heading = new Vector2(1, 0).rotateDeg(random.nextFloat(360));
        size = random.nextFloat(0.45f, 0.62f);
        strokes = random.nextFloat(100);
        sprite = new Sprite(frames[0]);
        sprite.setOrigin(0.7f * sprite.getWidth(), sprite.getHeight() / 2);
    }

    void swim(Vector2 cat, CollisionWorld rocks, float seconds) {
        float wanted = 55;
        float turn = 50 * MathUtils.sin(0.7f * strokes);
        if (position.dst(cat) < SHYNESS) {
            wanted = golden ? 235 : 175;
            turn = 240 * way.set(position).sub(cat).nor().crs(-heading.x, -heading.y);
        }
        float leftOverRight = room(rocks, 35) - room(rocks, -35);
        if (room(rocks, 0) > 0.6f) {
            escape = 0;
        } else if (escape == 0) {
            escape = Math.copySign(420, leftOverRight);
        }
        heading.rotateDeg((escape != 0 ? escape : turn + 500 * leftOverRight) * seconds);
        speed += (wanted - speed) * Math.min(1, 4 * seconds);
        position.mulAdd(heading, Math.min(speed * seconds, Math.max(0, room(rocks, 0) * FEELER - 18)));

        age += seconds;
        strokes += (0.8f + speed / 60) * seconds;
        sprite.setRegion(frames[(int) (strokes * frames.length) % frames.length]);
        sprite.setScale(size * Math.min(1, 2 * age));
        sprite.setRotation(heading.angleDeg());
        sprite.setOriginBasedPosition(position.x, position.y);
    }

    /** The share of a feeler that is in open water. */
    private float room(CollisionWorld rocks, float degrees) {
        way.set(heading).rotateDeg(degrees).scl(FEELER);
        rocks.raycast(position.x, position.y, way.x, way.y, CollisionWorld.ALL_LAYERS, hit);
        return (float) hit.fraction();
    }
}
