package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.world.WorldSearch;

/** One move, in its order: ride what has moved, get out of any overlap, then walk and fly by turns. */
public final class MoveAndSlide {
    /** The most times that one move lands and leaves the floor again. */
    private static final int MOST_LANDINGS = 8;

    /** A few roundings to a float change a number by no more than this share of it. */
    private static final double FLOAT_ERROR = 0x1p-22;

    public final MoverState state = new MoverState();

    private final WorldSearch world;
    private final MoverTable movers;
    private final MoverTable.Neighbour asNeighbour = this::giveWay;
    private final MoverSettings settings;
    private final BodyCaster caster;
    private final Walker walker;
    private final Slider slider;
    private final MovingPlatforms platforms;
    private final Depenetration depenetration;
    private final OverlapRecovery recovery;
    private final SurfaceContact contact = new SurfaceContact();

    // Where the last move left the middle of its underside.
    private double feetX;
    private double feetY;

    private boolean wantsToDrop;

    public MoveAndSlide(WorldSearch world, MoverTable movers, MoverSettings settings) {
        this.world = world;
        this.movers = movers;
        this.settings = settings;
        caster = new BodyCaster(world, movers, settings);
        SurfaceProbe probe = new SurfaceProbe(caster, settings);
        depenetration = new Depenetration(settings, caster);
        walker = new Walker(state, settings, caster, probe, depenetration);
        slider = new Slider(state, settings, caster, probe, walker);
        platforms = new MovingPlatforms(world, state, settings, caster, slider);
        recovery = new OverlapRecovery(world, movers, state, caster, platforms, depenetration);
    }

    /** Asks the next move to leave a one-way floor downwards, and returns whether it stands on one. */
    public boolean dropThrough() {
        wantsToDrop = state.onFloor && state.floor.isOneWay;
        return wantsToDrop;
    }

    public void move(int slot, double velocityX, double velocityY, double seconds) {
        state.beginMove();
        state.velocityX = velocityX;
        state.velocityY = velocityY;
        if (begin(slot)) {
            boolean isFree = recovery.ride(slot);
            platforms.reportFloorVelocity(seconds);
            if (isFree) {
                drop();
                travel(velocityX * seconds, velocityY * seconds);
                shakeOffRounding();
                caster.drops = caster.drops && !state.onFloor && caster.isInOneWay(state.x, state.y);
            } else {
                state.crush();
            }
            platforms.remember();
        } else {
            state.shift(velocityX * seconds, velocityY * seconds);
        }
        wantsToDrop = false;
        end(slot);
    }

    private void giveWay(int slot) {
        if (world.shapes.tiles(slot) == null && begin(slot)) {
            if (recovery.ride(slot)) {
                shakeOffRounding();
            }
            platforms.remember();
            end(slot);
        }
    }

    /**
     * Takes the body as the game left it, and returns whether it has a shape. It has not been teleported if its position has
     * only been through a float, as in a sprite, or if its feet are where they were, as when it crouches.
     */
    private boolean begin(int slot) {
        movers.setIdle(slot, null);
        boolean hasShape = caster.begin(slot);
        double x = world.shapes.x(slot);
        double y = world.shapes.y(slot);
        double size = caster.width + caster.height;
        double slack = hasShape ? Math.min(FLOAT_ERROR * (Math.abs(x) + Math.abs(y) + size), size / 1024) : -1;
        if (Math.abs(x - state.x) + Math.abs(y - state.y) > slack) {
            state.x = x;
            state.y = y;
            if (Math.abs(x + caster.feetX - feetX) + Math.abs(y + caster.feetY - feetY) > slack) {
                state.onFloor = false;
                caster.drops = false;
                recovery.forget();
            }
        }
        return hasShape;
    }

    private void end(int slot) {
        // The world keeps no -0.
        state.shift(0, 0);
        feetX = state.x + caster.feetX;
        feetY = state.y + caster.feetY;
        world.setPosition(slot, state.x, state.y);
        movers.setIdle(slot, asNeighbour);
    }

    /** Sinks the body into a one-way floor, and lets it pass all such until it is clear of them. */
    private void drop() {
        if (wantsToDrop && state.onFloor) {
            double depth = Math.max(1.5 * settings.pixelStep(state.floor), caster.height / 64);
            caster.drops = true;
            state.onFloor = caster.cast(state.x, state.y, -settings.upX() * depth, -settings.upY() * depth, contact);
            state.shift(
                    -settings.upX() * depth * contact.impact.fraction,
                    -settings.upY() * depth * contact.impact.fraction);
            caster.drops = !state.onFloor;
            // Without the speed of a floor that sinks, it would be left behind, and land there again.
            double sinking = Math.min(0, settings.up(state.floorVelocityX, state.floorVelocityY));
            state.velocityX += settings.upX() * sinking;
            state.velocityY += settings.upY() * sinking;
        }
    }

    private void travel(double moveX, double moveY) {
        double side = settings.side(moveX, moveY);
        double up = settings.up(moveX, moveY);
        boolean falls = settings.hasFloors() && settings.up(state.velocityX, state.velocityY) <= 0;
        state.onFloor &= falls;
        for (int landings = 0; landings < MOST_LANDINGS; landings++) {
            if (state.onFloor) {
                double share = walker.walk(side);
                if (state.onFloor) {
                    break;
                }
                side *= share;
                up *= share;
            }
            double flown = side;
            if (!slider.fly(
                    settings.sideX() * side + settings.upX() * up, settings.sideY() * side + settings.upY() * up)) {
                break;
            }
            side = slider.leftToWalk;
            up *= flown == 0 ? 0 : Math.min(1, Math.abs(side / flown));
        }
        if (falls && (state.onFloor || walker.touchDown())) {
            state.record(state.floor);
            state.floor.impact.fraction = 0;
            state.velocityX *= settings.sideX();
            state.velocityY *= settings.sideY();
        }
    }

    /**
     * Rounding leaves a body that touches something a hair off it, or in it. So a position that is nearly a round number
     * becomes that number, and one that is still inside moves by less than the tolerance, or in a narrow
     * wedge a little more.
     */
    private void shakeOffRounding() {
        if (!nudge(rounded(state.x), rounded(state.y)) && depenetration.findClearance(state.x, state.y)) {
            nudge(state.x + depenetration.moveX, state.y + depenetration.moveY);
        }
    }

    /** Goes to a position or one just beside it, if one is clear. It tries up, down, either side, and the diagonals. */
    private boolean nudge(double x, double y) {
        for (double step = caster.tolerance / 1024; step <= caster.tolerance; step *= 32) {
            for (int way = 0; way < 9; way++) {
                double up = step * ((way + 1) % 3 - 1);
                double side = step * ((way / 3 + 1) % 3 - 1);
                double freeX = x + settings.upX() * up + settings.sideX() * side;
                double freeY = y + settings.upY() * up + settings.sideY() * side;
                if (!caster.grazes(freeX, freeY)) {
                    state.x = freeX;
                    state.y = freeY;
                    return true;
                }
            }
        }
        return false;
    }

    private double rounded(double value) {
        double unit = 4096 * caster.tolerance;
        double round = Math.rint(value / unit) * unit;
        return Math.abs(round - value) < caster.tolerance / 64 ? round : value;
    }
}
