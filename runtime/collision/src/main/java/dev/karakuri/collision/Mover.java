package dev.karakuri.collision;

import dev.karakuri.collision.internal.math.Degrees;
import dev.karakuri.collision.internal.mover.MoveAndSlide;
import dev.karakuri.collision.internal.mover.MoverSettings;
import dev.karakuri.collision.internal.mover.MoverState;
import java.util.Objects;

/**
 * Moves one body of a {@link CollisionWorld} as a character moves: it never enters or passes through a solid, at any
 * speed, and slides along what it meets. Stairs of pixels count as the slope that they draw, so masks, boxes and tiles
 * feel alike.
 *
 * <pre>{@code
 * Mover hero = Mover.platformer(world, world.add(Box.of(32, 0, 12, 22))).stepHeight(4).build();
 * // each frame:
 * double fall = jump && hero.isOnFloor() ? -320 : hero.velocityY() + 900 * seconds;
 * hero.move(120 * steer, fall, seconds);
 * }</pre>
 *
 * <p>Solid are the bodies that its own may meet by their {@linkplain CollisionWorld#setLayers layers}. Move platforms
 * first in each frame: the one that it stands on carries it, and others push it, and it passes that on to the movers in
 * its way. Teleport it, or change its shape, through the world; if that puts it in a solid, its next move starts with the
 * shortest way out.
 *
 * <p>Lengths are in world units. A warm move allocates nothing. It belongs to the thread that uses its world.
 */
public final class Mover {
    private final CollisionWorld world;
    private final long body;
    private final MoveAndSlide motion;
    private final MoverState state;

    private Mover(Builder builder) {
        world = builder.world;
        body = builder.body;
        double cos = Degrees.cos(builder.maxSlopeDegrees);
        motion = new MoveAndSlide(
                world.search,
                world.movers,
                new MoverSettings(
                        builder.hasFloors,
                        builder.upX,
                        builder.upY,
                        cos,
                        Degrees.sin(builder.maxSlopeDegrees) / cos,
                        builder.stepHeight,
                        builder.largestPixel,
                        builder.solidLayers));
        state = motion.state;
    }

    /** Starts a mover with floors, walls and ceilings, for a body that is a box or a mask. Boxes walk best. */
    public static Builder platformer(CollisionWorld world, long body) {
        return new Builder(world, body, true);
    }

    /** Starts a mover for a view from above: every solid is a wall, and one-way platforms are not there. */
    public static Builder topDown(CollisionWorld world, long body) {
        return new Builder(world, body, false);
    }

    /**
     * Moves the body with a velocity, in world units a second. On a floor, unless the velocity points up, its sideways
     * part is the speed along the ground, and the body follows the ground up and down.
     *
     * <p>One move climbs at most 4,096 steps of pixels and slides along at most 64 surfaces, and then ends early.
     *
     * @throws IllegalArgumentException if the body has been removed, or a number is NaN or beyond 1e15; nothing changes
     */
    public void move(double velocityX, double velocityY, double seconds) {
        int slot = world.slotThatMoves(body);
        Check.coordinate("velocityX", velocityX);
        Check.coordinate("velocityY", velocityY);
        Check.length("seconds", seconds);
        Check.coordinate("the x that the move leads to", x() + velocityX * seconds);
        Check.coordinate("the y that the move leads to", y() + velocityY * seconds);
        motion.move(slot, velocityX, velocityY, seconds);
    }

    /** Lets the next move fall through the one-way platform that it stands on, and returns whether it stands on one. */
    public boolean dropThrough() {
        return motion.dropThrough();
    }

    /** The handle of the body that it moves. */
    public long body() {
        return body;
    }

    /** With {@link #y}, the body's position: a mask's pivot, or a box's least corner. */
    public double x() {
        return world.search.shapes.x(world.search.bodies.slot(body));
    }

    /** See {@link #x}. */
    public double y() {
        return world.search.shapes.y(world.search.bodies.slot(body));
    }

    /**
     * With {@link #velocityY}, what is left of the last move's velocity, to build the next from. A floor takes away the
     * fall and a platformer's wall the run; a ceiling, and a wall seen from above, take the part that goes into them.
     */
    public double velocityX() {
        return state.velocityX + 0.0;
    }

    /** See {@link #velocityX}. */
    public double velocityY() {
        return state.velocityY + 0.0;
    }

    /** Whether the last move ended standing on something. */
    public boolean isOnFloor() {
        return state.onFloor;
    }

    /** Whether the last move ran into a wall, or into a slope that is too steep to stand on. */
    public boolean isOnWall() {
        return state.onWall;
    }

    /** Whether the last move ran into a ceiling. */
    public boolean isOnCeiling() {
        return state.onCeiling;
    }

    /**
     * Whether solids have closed in, or the body has grown between them, so that the only way out leads through one. It then
     * stays where it is, overlapping, until there is room or the game moves it.
     */
    public boolean isCrushed() {
        return state.crushed;
    }

    /**
     * Writes what it stands on, as {@link #hit} does, or else a miss.
     *
     * @return {@link #isOnFloor}
     */
    public boolean floor(Hit dest) {
        if (state.onFloor) {
            dest.impact.set(state.floor.impact);
        } else {
            dest.impact.miss();
        }
        return state.onFloor;
    }

    /** With {@link #floorVelocityY}, how fast a floor carried it in the last move. Add it to a jump to keep that speed. */
    public double floorVelocityX() {
        return state.floorVelocityX;
    }

    /** See {@link #floorVelocityX}. */
    public double floorVelocityY() {
        return state.floorVelocityY;
    }

    /** The number of surfaces that the last move met, was pushed by, or ended standing on. */
    public int hitCount() {
        return state.hitCount;
    }

    /**
     * Writes and returns one of those, in the order of meeting: its body, its cell in a tile map, a point, and the normal
     * of the surface in place of a pixel's. The fraction is 0.
     */
    public Hit hit(int index, Hit dest) {
        dest.impact.set(state.hit(Objects.checkIndex(index, state.hitCount)));
        return dest;
    }

    /** The options of a mover. A view from above has no use for up, slopes and steps. */
    public static final class Builder {
        private final CollisionWorld world;
        private final long body;
        private final boolean hasFloors;
        private double upX;
        private double upY = -1;
        private double maxSlopeDegrees = 45;
        private double stepHeight;
        private double largestPixel;
        private int solidLayers = CollisionWorld.ALL_LAYERS;

        private Builder(CollisionWorld world, long body, boolean hasFloors) {
            Check.present("world", world).slotThatMoves(body);
            this.world = world;
            this.body = body;
            this.hasFloors = hasFloors;
        }

        /** The way up, along one of the axes: (0, -1) unless set, and (0, 1) in a world with Y up, as in libGDX. */
        public Builder up(double x, double y) {
            Check.coordinate("x", x);
            Check.coordinate("y", y);
            if ((x == 0) == (y == 0)) {
                throw new IllegalArgumentException("up is " + x + ", " + y + "; need a direction along one axis");
            }
            upX = Math.signum(x);
            upY = Math.signum(y);
            return this;
        }

        /**
         * The steepest floor, from 0 to 80 degrees; 45 unless set. It slides down anything steeper. Pixels tell an angle
         * only to about 4 degrees, and a slope that may be a floor is one.
         */
        public Builder maxSlopeDegrees(double degrees) {
            Check.within("maxSlopeDegrees", degrees, 0, 80);
            maxSlopeDegrees = degrees;
            return this;
        }

        /** The highest step that it walks up, and down without falling; 0 unless set. A slope's pixels need none. */
        public Builder stepHeight(double height) {
            Check.length("stepHeight", height);
            stepHeight = height;
            return this;
        }

        /**
         * The world size of the largest pixel that is a piece of a slope; a larger one is a block, with walls. Unless set, it
         * is a quarter of the body's longer side.
         */
        public Builder largestPixel(double size) {
            Check.within("largestPixel", size, 1e-9, 1e9);
            largestPixel = size;
            return this;
        }

        /** Only bodies on one of these layers stop it; all unless set. It passes the others, and makes contacts with them. */
        public Builder solidLayers(int layers) {
            solidLayers = layers;
            return this;
        }

        /** The mover, which has not moved yet and so stands on nothing. */
        public Mover build() {
            return new Mover(this);
        }
    }
}
