package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.world.WorldSearch;

/** One move, in its order: ride what has moved, get out of any overlap, then walk and fly by turns. */
public final class MoveAndSlide {
    /** The most times that one move lands and leaves the floor again. */
    private static final int MOST_LANDINGS = 8;

    public final MoverState state = new MoverState();

    private final WorldSearch world;
    private final MoverSettings settings;
    private final BodyCaster caster;
    private final Walker walker;
    private final Slider slider;
    private final MovingPlatforms platforms;
    private final Depenetration depenetration;
    private final SurfaceContact contact = new SurfaceContact();
    private final int[] overlap = new int[8];

    /** Whether the body has been free since the game last put it somewhere. */
    private boolean wasFree;

    private boolean wantsToDrop;

    public MoveAndSlide(WorldSearch world, MoverSettings settings) {
        this.world = world;
        this.settings = settings;
        caster = new BodyCaster(world, settings);
        SurfaceProbe probe = new SurfaceProbe(caster, settings);
        walker = new Walker(state, settings, caster, probe);
        slider = new Slider(state, settings, caster, probe, walker);
        platforms = new MovingPlatforms(world, state, settings, caster, slider);
        depenetration = new Depenetration(settings, caster);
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
        boolean hasShape = caster.begin(slot);
        if (!hasShape || world.shapes.x(slot) != state.x || world.shapes.y(slot) != state.y) {
            state.x = world.shapes.x(slot);
            state.y = world.shapes.y(slot);
            state.onFloor = false;
            wasFree = false;
            platforms.forget();
        }
        if (hasShape) {
            platforms.follow(seconds);
            if (leaveOverlap()) {
                drop();
                travel(velocityX * seconds, velocityY * seconds);
                shakeOffRounding();
            }
            platforms.remember();
        } else {
            state.shift(velocityX * seconds, velocityY * seconds);
        }
        wantsToDrop = false;
        // The world keeps no -0.
        state.shift(0, 0);
        world.setPosition(slot, state.x, state.y);
    }

    /** Returns whether the body is free. One that the game put in something takes any way out; one that is squeezed, not. */
    private boolean leaveOverlap() {
        if (depenetration.find(state.x, state.y)) {
            double moveX = depenetration.moveX;
            double moveY = depenetration.moveY;
            if (wasFree && isSqueezed(moveX, moveY)) {
                state.crushed = true;
                state.onFloor = false;
                state.velocityX = 0;
                state.velocityY = 0;
                return false;
            }
            state.shift(moveX, moveY);
            if (caster.cast(state.x, state.y, -moveX, -moveY, contact)) {
                state.record(contact);
            }
        }
        wasFree = true;
        return true;
    }

    /** Whether the way out is much longer than that out of the bodies which overlap, or leads through another. */
    private boolean isSqueezed(double moveX, double moveY) {
        double length = Math.sqrt(moveX * moveX + moveY * moveY);
        double allowance = Math.min(caster.width, caster.height) / 2;
        if (length <= allowance) {
            return false;
        }
        NearbyParts parts = caster.parts;
        double deepest = 0;
        while (caster.isInside(state.x, state.y, overlap)) {
            int slot = parts.slot;
            parts.only = slot;
            depenetration.find(state.x, state.y);
            deepest = Math.max(deepest, Math.abs(depenetration.moveX) + Math.abs(depenetration.moveY));
            parts.only = -1;
            parts.ignored.add(slot);
        }
        boolean crosses = caster.cast(state.x, state.y, moveX, moveY, contact)
                && !contact.isOneWay
                && contact.impact.fraction * length < length - allowance;
        parts.ignored.size = 0;
        return crosses || length > deepest + allowance;
    }

    /** Sinks the body into a one-way floor, and lets it pass all such until it is clear of them. */
    private void drop() {
        caster.drops = caster.drops && !state.onFloor && caster.isInOneWay(state.x, state.y);
        if (wantsToDrop && state.onFloor) {
            double depth = Math.max(1.5 * settings.pixelStep(state.floor), caster.height / 64);
            caster.drops = true;
            state.onFloor = caster.cast(state.x, state.y, -settings.upX() * depth, -settings.upY() * depth, contact);
            state.shift(
                    -settings.upX() * depth * contact.impact.fraction,
                    -settings.upY() * depth * contact.impact.fraction);
            caster.drops = !state.onFloor;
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
