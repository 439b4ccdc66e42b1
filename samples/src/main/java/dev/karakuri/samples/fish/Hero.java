package dev.karakuri.samples.fish;

import com.badlogic.gdx.graphics.g2d.Sprite;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Vector2;
import dev.karakuri.collision.Box;
import dev.karakuri.collision.CollisionWorld;
import dev.karakuri.collision.Mover;

/** The cat: a box that a {@link Mover} moves, and a sprite that catches fish by its pixels. */
final class Hero {
    static final float WIDTH = 22;
    static final float HEIGHT = 50;

    private static final float SPEED = 230;
    private static final float ACCELERATION = 2200;
    private static final float JUMP_SPEED = 640;

    /** A jump still counts this many seconds after running off a ledge. */
    private static final float GRACE = 0.08f;

    final Mover mover;
    final Sprite sprite;

    /** 1 for right, and -1 for left. */
    float facing = 1;

    private final BakedCat frames;
    private float strides;
    private float airborne;

    Hero(CollisionWorld world, Vector2 feet, BakedCat frames) {
        this.frames = frames;
        long body = world.add(Box.of(feet.x - WIDTH / 2, feet.y, WIDTH, HEIGHT));
        world.setLayers(body, Level.CAT, Level.SOLID);
        mover = Mover.platformer(world, body)
                .up(0, 1)
                .maxSlopeDegrees(55)
                .stepHeight(8)
                .build();
        sprite = new Sprite(frames.standing());
        sprite.setOrigin(BakedCat.CELL / 2f, BakedCat.CELL * BakedCat.GROUND);
    }

    /** Takes the way that the keys point, and whether the jump key has just gone down. */
    void update(Vector2 steering, boolean jumps, float seconds) {
        float way = Math.signum(steering.x);
        double most = ACCELERATION * seconds;
        double run = mover.velocityX() + MathUtils.clamp(way * SPEED - mover.velocityX(), -most, most);
        double rise = mover.velocityY() - Level.GRAVITY * seconds;
        airborne = mover.isOnFloor() ? 0 : airborne + seconds;
        if (jumps && airborne < GRACE && !(steering.y < 0 && mover.dropThrough())) {
            rise = JUMP_SPEED;
            airborne = GRACE;
        }
        mover.move(run, rise, seconds);

        facing = way == 0 ? facing : way;
        strides += (float) Math.abs(mover.velocityX()) * seconds / 75;
        sprite.setRegion(
                !mover.isOnFloor()
                        ? frames.leaping()
                        : mover.velocityX() == 0 ? frames.standing() : frames.walking(strides));
        sprite.setScale(0.3f * facing, 0.3f);
        sprite.setOriginBasedPosition(x(), y());
    }

    /** With {@link #y}, the middle of its soles. */
    float x() {
        return (float) mover.x() + WIDTH / 2;
    }

    float y() {
        return (float) mover.y();
    }
}
