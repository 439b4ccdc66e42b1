package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.narrowphase.Impact;

/** Moves a body along the floor: up slopes and steps, and down them without leaving the ground. */
final class Walker {
    /** The most pixel steps that one move climbs. What is left of it after them is dropped. */
    private static final int MOST_STRIDES = 4096;

    /** The most times that a long walk looks for the floor on the level. */
    private static final int MOST_LOOKS = 256;

    private final MoverState state;
    private final MoverSettings settings;
    private final BodyCaster caster;
    private final SurfaceProbe probe;
    private final Depenetration depenetration;
    private final SurfaceContact ahead = new SurfaceContact();
    private final SurfaceContact below = new SurfaceContact();
    private final SurfaceContact beyond = new SurfaceContact();

    // The unit vector of the way that it walks, or 0.
    private double wayX;
    private double wayY;

    Walker(
            MoverState state,
            MoverSettings settings,
            BodyCaster caster,
            SurfaceProbe probe,
            Depenetration depenetration) {
        this.state = state;
        this.settings = settings;
        this.caster = caster;
        this.probe = probe;
        this.depenetration = depenetration;
    }

    /** Stands the body on a floor that is within a pixel step of a contact, and returns whether there is one. */
    boolean land(SurfaceContact contact) {
        return standWithin(settings.pixelStep(contact));
    }

    /** Stands the body on a floor that it touches, and returns whether there is one. */
    boolean touchDown() {
        return standWithin(0);
    }

    /**
     * Walks a distance along the surface, to the positive or the negative side.
     *
     * @return the share of it that is left if the floor ends, else 0
     */
    double walk(double distance) {
        wayX = settings.sideX() * Math.signum(distance);
        wayY = settings.sideY() * Math.signum(distance);
        double left = Math.abs(distance);
        double stride = Math.max(caster.width / 2, left / MOST_LOOKS);
        if (left < caster.tolerance) {
            return followFloor(0) ? 0 : 1;
        }
        for (int i = 0; i < MOST_STRIDES && left >= caster.tolerance; i++) {
            Impact floor = state.floor.impact;
            double cosine = Math.max(settings.up(floor.normalX, floor.normalY), settings.floorCosine());
            double ramp =
                    state.floor.grain > 0 ? 0 : Math.max(0, -(floor.normalX * wayX + floor.normalY * wayY) / cosine);
            double moved = Math.min(left * cosine, stride);
            double moveX = (wayX + settings.upX() * ramp) * moved;
            double moveY = (wayY + settings.upY() * ramp) * moved;
            boolean isBlocked = caster.cast(state.x, state.y, moveX, moveY, ahead) && ahead.impact.fraction < 1;
            state.shift(moveX * ahead.impact.fraction, moveY * ahead.impact.fraction);
            moved *= ahead.impact.fraction;
            left -= moved / cosine;
            if (isBlocked
                    && ahead.grain == 0
                    && !ahead.startedInside
                    && settings.isFloor(ahead.mostUp)
                    && left >= caster.tolerance) {
                state.floor.set(ahead);
                continue;
            }
            if (isBlocked) {
                // However slowly it walks, it needs some way to get a footing on a step.
                double wanted =
                        Math.min(Math.max(left * cosine, 8 * caster.tolerance), ahead.grain > 0 ? ahead.grain : stride);
                double climbed = climb(wanted);
                if (climbed > 0) {
                    left -= climbed / cosine;
                    continue;
                }
                stopAtWall();
                left = 0;
            }
            if (!followFloor(moved * (settings.floorTangent() + ramp))) {
                return Math.max(0, left / Math.abs(distance));
            }
        }
        return 0;
    }

    /** Lifts the body, moves it on by up to a distance, and sets it down. Returns how far it got, or 0 if not onto a floor. */
    private double climb(double distance) {
        double lift = Math.max(settings.stepHeight(), settings.pixelStep(ahead));
        caster.cast(state.x, state.y, settings.upX() * lift, settings.upY() * lift, below);
        lift *= below.impact.fraction;
        double advance = roomAhead(lift, distance);
        if (lift > 0 && advance == 0) {
            // A lintel may leave room above the step, though not for the whole lift.
            lift -= depenetration.distanceOut(
                    state.x + settings.upX() * lift + wayX * 8 * caster.tolerance,
                    state.y + settings.upY() * lift + wayY * 8 * caster.tolerance,
                    -settings.upX(),
                    -settings.upY(),
                    lift);
            advance = roomAhead(lift, distance);
        }
        double x = state.x + settings.upX() * lift + wayX * advance;
        double y = state.y + settings.upY() * lift + wayY * advance;
        return advance > 0 && standFrom(x, y, lift + settings.pixelStep(ahead), 0) ? advance : 0;
    }

    /** How much of a distance the body can go on once it is lifted, or 0 if hardly any. */
    private double roomAhead(double lift, double distance) {
        if (lift <= 0) {
            return 0;
        }
        caster.cast(
                state.x + settings.upX() * lift,
                state.y + settings.upY() * lift,
                wayX * distance,
                wayY * distance,
                below);
        double room = distance * below.impact.fraction;
        return room < 4 * caster.tolerance ? 0 : room;
    }

    private void stopAtWall() {
        probe.smooth(state.x, state.y, ahead);
        if (settings.isFloor(Math.abs(ahead.mostUp)) && ahead.isStairs()) {
            ahead.setNormal(ahead.edgeX, ahead.edgeY);
        }
        state.record(ahead);
        state.onWall = true;
        state.velocityX *= settings.sideY();
        state.velocityY *= settings.sideX();
    }

    /** Sets the body down on a floor that has fallen away by up to so much, and a step. */
    private boolean followFloor(double fall) {
        // However short a stride is, it may pass the edge of one more column of pixels.
        double stairs = settings.pixelStep(state.floor) + state.floor.grain * settings.floorTangent();
        double reach = fall + Math.max(settings.stepHeight(), stairs) + 4 * caster.tolerance;
        // The floor below may have larger pixels than this one.
        state.onFloor = standFrom(state.x, state.y, reach, settings.pixelStep(caster.largestPixel, false));
        return state.onFloor;
    }

    private boolean standWithin(double reach) {
        wayX = 0;
        wayY = 0;
        state.onFloor = standFrom(state.x, state.y, reach + 4 * caster.tolerance, 0);
        return state.onFloor;
    }

    /**
     * Lets the body down from a free position, and leaves it there if it meets a floor within reach.
     *
     * @param further how much further a floor may be whose own pixel steps are as high as the drop
     */
    private boolean standFrom(double x, double y, double reach, double further) {
        double most = reach + further;
        if (!caster.cast(x, y, -settings.upX() * most, -settings.upY() * most, below) || below.startedInside) {
            return false;
        }
        double drop = most * below.impact.fraction;
        if (drop > Math.max(reach, settings.pixelStep(below)) + caster.tolerance) {
            return false;
        }
        double restX = x - settings.upX() * drop;
        double restY = y - settings.upY() * drop;
        probe.smooth(restX, restY, below);
        if (!settings.isFloor(below.mostUp)) {
            if (!isBrinkOfStep(restX, restY)) {
                return false;
            }
            below.setNormal(settings.upX(), settings.upY());
        }
        state.x = restX;
        state.y = restY;
        state.floor.set(below);
        return true;
    }

    /** A step with a bevel, or one that a round body meets, is steep at first. It is known by the floor just beyond. */
    private boolean isBrinkOfStep(double restX, double restY) {
        double lift = settings.stepHeight() - settings.up(restX - state.x, restY - state.y);
        if (lift <= 0 || below.impact.normalX * wayX + below.impact.normalY * wayY >= 0) {
            return false;
        }
        caster.cast(restX, restY, settings.upX() * lift, settings.upY() * lift, beyond);
        lift *= beyond.impact.fraction;
        double x = restX + settings.upX() * lift;
        double y = restY + settings.upY() * lift;
        caster.cast(x, y, wayX * caster.width / 2, wayY * caster.width / 2, beyond);
        x += wayX * caster.width / 2 * beyond.impact.fraction;
        y += wayY * caster.width / 2 * beyond.impact.fraction;
        if (!caster.cast(x, y, -settings.upX() * lift, -settings.upY() * lift, beyond)) {
            return false;
        }
        lift *= beyond.impact.fraction;
        probe.smooth(x - settings.upX() * lift, y - settings.upY() * lift, beyond);
        return settings.isFloor(beyond.mostUp);
    }
}
