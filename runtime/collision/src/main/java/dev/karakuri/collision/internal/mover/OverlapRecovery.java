package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.IntList;
import dev.karakuri.collision.internal.world.WorldSearch;

/** Gets a mover clear of whatever has changed around it since its last move, or finds that it is crushed. */
final class OverlapRecovery {
    private final WorldSearch world;
    private final MoverTable movers;
    private final MoverState state;
    private final BodyCaster caster;
    private final MovingPlatforms platforms;
    private final Depenetration depenetration;
    private final SurfaceContact contact = new SurfaceContact();
    private final int[] overlap = new int[8];
    private final Aabb neighbour = new Aabb();

    /** Whether the body has been free since the game last put it somewhere. */
    private boolean wasFree;

    OverlapRecovery(
            WorldSearch world,
            MoverTable movers,
            MoverState state,
            BodyCaster caster,
            MovingPlatforms platforms,
            Depenetration depenetration) {
        this.world = world;
        this.movers = movers;
        this.state = state;
        this.caster = caster;
        this.platforms = platforms;
        this.depenetration = depenetration;
    }

    /** Follows a teleport. */
    void forget() {
        wasFree = false;
        platforms.forget();
    }

    /** Follows what has moved, with the movers in its way going ahead of it, and returns whether the body is then free. */
    boolean ride(int slot) {
        caster.parts.passesMovers = wasFree;
        platforms.follow();
        caster.parts.passesMovers = false;
        if (!caster.isInside(state.x, state.y, overlap)) {
            wasFree = true;
            return !platforms.hasOverrun;
        }
        if (wasFree && isNearMover()) {
            caster.parts.passesMovers = true;
            leaveOverlap();
            caster.parts.passesMovers = false;
            shoveMovers(slot);
        }
        boolean isFree = leaveOverlap();
        wasFree |= isFree;
        return isFree;
    }

    private boolean isNearMover() {
        IntList slots = caster.parts.slots;
        for (int i = 0; i < slots.size; i++) {
            if (movers.idle(slots.items[i]) != null) {
                return true;
            }
        }
        return false;
    }

    private void shoveMovers(int slot) {
        world.setPosition(slot, state.x, state.y);
        Aabb own = caster.boundsAt(state.x, state.y);
        caster.parts.gather(own);
        IntList slots = caster.parts.slots;
        for (int i = 0; i < slots.size; i++) {
            MoverTable.Neighbour other = movers.idle(slots.items[i]);
            if (other != null
                    && world.bodies.boxes.get(slots.items[i], neighbour).overlaps(own)) {
                other.giveWay(slots.items[i]);
            }
        }
    }

    /** Returns whether the body is free. One that the game put in something takes any way out; one that is squeezed, not. */
    private boolean leaveOverlap() {
        if (depenetration.find(state.x, state.y)) {
            double moveX = depenetration.moveX;
            double moveY = depenetration.moveY;
            if (wasFree && (platforms.leadsThroughPusher(moveX, moveY) || isSqueezed(moveX, moveY))) {
                return false;
            }
            state.shift(moveX, moveY);
            if (caster.cast(state.x, state.y, -moveX, -moveY, contact)) {
                state.record(contact);
            }
        }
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
            deepest = Math.max(deepest, depthAt(state.x, state.y));
            parts.only = -1;
            parts.ignored.add(slot);
        }
        boolean isSqueezed = length > deepest + allowance || crossesSolid(moveX, moveY, allowance / 2);
        parts.ignored.size = 0;
        return isSqueezed;
    }

    /** Whether a move between free places goes deep into something, as it does not where it only grazes a slope's pixels. */
    private boolean crossesSolid(double moveX, double moveY, double deep) {
        if (!caster.cast(state.x, state.y, moveX, moveY, contact)) {
            return false;
        }
        double enters = contact.impact.fraction;
        caster.cast(state.x + moveX, state.y + moveY, -moveX, -moveY, contact);
        double middle = (enters + 1 - contact.impact.fraction) / 2;
        return depthAt(state.x + moveX * middle, state.y + moveY * middle) > deep;
    }

    private double depthAt(double x, double y) {
        return depenetration.find(x, y) ? Math.abs(depenetration.moveX) + Math.abs(depenetration.moveY) : 0;
    }
}
