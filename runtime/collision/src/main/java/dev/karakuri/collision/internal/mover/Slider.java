package dev.karakuri.collision.internal.mover;

/** Moves a body that is not walking, and turns what is left of the move along each surface that it meets. */
final class Slider {
    /** The most surfaces that one move follows. What is left of it after them is dropped. */
    private static final int MOST_CONTACTS = 64;

    /** After so many contacts in a row that bring it no further, it is in a corner. */
    private static final int MOST_STALLS = 3;

    /** How far it is lifted to clear the corners of a surface's pixels, in pixels. */
    private static final double CLEARANCE = 1.5;

    private static final int BOTH_SIDES = 3;

    /** After landing, the part of the move that is left to walk. */
    double leftToWalk;

    private final MoverState state;
    private final MoverSettings settings;
    private final BodyCaster caster;
    private final SurfaceProbe probe;
    private final Walker walker;
    private final SurfaceContact contact = new SurfaceContact();
    private final SurfaceContact support = new SurfaceContact();
    private final SurfaceContact scratch = new SurfaceContact();

    // What is left of the move, and the unit direction in which it is meant to get on.
    private double moveX;
    private double moveY;
    private double wishX;
    private double wishY;

    // The contact that got furthest that way. A body in a corner stays there, and so does not tremble.
    private double bestX;
    private double bestY;
    private int stalls;

    /** A bit for each side on which it met a wall. */
    private int wallSides;

    private boolean isSupported;

    Slider(MoverState state, MoverSettings settings, BodyCaster caster, SurfaceProbe probe, Walker walker) {
        this.state = state;
        this.settings = settings;
        this.caster = caster;
        this.probe = probe;
        this.walker = walker;
    }

    /** Moves by the body's own velocity, which each surface changes, and returns whether it landed on a floor to walk on. */
    boolean fly(double x, double y) {
        return slide(x, y, true);
    }

    /** Moves as something else pushes or carries it. */
    void shove(double x, double y) {
        slide(x, y, false);
    }

    private boolean slide(double x, double y, boolean isOwnMove) {
        moveX = x;
        moveY = y;
        wish(x, y);
        wallSides = 0;
        isSupported = false;
        boolean touches = advance();
        for (int i = 0; touches && i < MOST_CONTACTS; i++) {
            probe.smooth(state.x, state.y, contact);
            state.record(contact);
            if (isOwnMove && isFalling() && settings.isFloor(contact.mostUp) && walker.land(contact)) {
                leftToWalk = settings.side(moveX, moveY);
                return true;
            }
            stalls++;
            if (hasGained()) {
                stalls = 0;
                bestX = state.x;
                bestY = state.y;
            }
            boolean presses = moveX * contact.impact.normalX + moveY * contact.impact.normalY < 0;
            if (isOwnMove) {
                deflect();
            } else {
                project();
            }
            if (Math.abs(moveX) + Math.abs(moveY) < caster.tolerance) {
                return false;
            }
            if (stalls > MOST_STALLS || moveX * wishX + moveY * wishY <= 0 || contact.startedInside) {
                stopInCorner(isOwnMove);
                return false;
            }
            touches = contact.isStairs() ? glide(presses, isOwnMove) : advance();
        }
        return false;
    }

    private boolean isFalling() {
        return settings.hasFloors() && settings.up(state.velocityX, state.velocityY) <= 0;
    }

    private void wish(double x, double y) {
        double length = Math.max(Math.sqrt(x * x + y * y), Double.MIN_NORMAL);
        wishX = x / length;
        wishY = y / length;
        bestX = state.x;
        bestY = state.y;
        stalls = 0;
    }

    /** Goes as far as is free, and returns whether it then has a contact. */
    private boolean advance() {
        boolean touches = caster.cast(state.x, state.y, moveX, moveY, contact);
        double share = contact.impact.fraction;
        state.shift(moveX * share, moveY * share);
        moveX *= 1 - share;
        moveY *= 1 - share;
        return touches;
    }

    /** Advances over stairs of pixels: lifted clear of them, and then set back, onto them if it was pressing that way. */
    private boolean glide(boolean presses, boolean isOwnMove) {
        double outX = contact.impact.normalX * CLEARANCE * contact.grain;
        double outY = contact.impact.normalY * CLEARANCE * contact.grain;
        caster.cast(state.x, state.y, outX, outY, scratch);
        double lift = scratch.impact.fraction;
        state.shift(outX * lift, outY * lift);
        double ahead = 2 * CLEARANCE * contact.grain / Math.sqrt(moveX * moveX + moveY * moveY);
        double aheadX = moveX * ahead;
        double aheadY = moveY * ahead;
        if (advance()) {
            return true;
        }
        double liftedX = state.x;
        double liftedY = state.y;
        double reach = presses ? lift + 1 : lift;
        double back = caster.cast(state.x, state.y, -outX * reach, -outY * reach, scratch)
                ? reach * scratch.impact.fraction
                : lift;
        state.shift(-outX * back, -outY * back);
        if (!hasGained() && isCornerAhead(liftedX, liftedY, aheadX, aheadY, outX * wishY - outY * wishX)) {
            stopInCorner(isOwnMove);
        }
        return false;
    }

    private boolean hasGained() {
        return (state.x - bestX) * wishX + (state.y - bestY) * wishY > caster.tolerance;
    }

    /**
     * Whether a surface just ahead of the lifted body would turn it back. Without this, it would hop to and fro there.
     *
     * @param own the side of the wish to which the present surface turns it, by its sign
     */
    private boolean isCornerAhead(double x, double y, double aheadX, double aheadY, double own) {
        if (!caster.cast(x, y, aheadX, aheadY, scratch)) {
            return false;
        }
        probe.smooth(x + aheadX * scratch.impact.fraction, y + aheadY * scratch.impact.fraction, scratch);
        double other = scratch.impact.normalX * wishY - scratch.impact.normalY * wishX;
        if (own * other >= 0 || settings.isFloor(scratch.mostUp)) {
            return false;
        }
        wallSides = BOTH_SIDES;
        return true;
    }

    /** Turns the move and the velocity by the kind of surface. */
    private void deflect() {
        double facing = settings.up(contact.impact.normalX, contact.impact.normalY);
        if (settings.isFloor(contact.mostUp) && !isFalling()) {
            project();
        } else if (!settings.hasFloors() || settings.isFloor(-facing)) {
            state.onCeiling = settings.hasFloors();
            state.onWall = !settings.hasFloors();
            project();
            double into =
                    Math.min(0, state.velocityX * contact.impact.normalX + state.velocityY * contact.impact.normalY);
            state.velocityX -= into * contact.impact.normalX;
            state.velocityY -= into * contact.impact.normalY;
        } else {
            deflectByWall(facing, settings.side(contact.impact.normalX, contact.impact.normalY));
        }
    }

    /** Pushing against a platformer's wall neither climbs it nor slows a fall: only the upward part of the move goes on. */
    private void deflectByWall(double facing, double leaning) {
        state.onWall = true;
        wallSides |= leaning > 0 ? 1 : 2;
        if (facing > 0) {
            support.set(contact);
            isSupported = true;
        }
        if (settings.side(state.velocityX, state.velocityY) * leaning < 0) {
            state.velocityX *= settings.sideY();
            state.velocityY *= settings.sideX();
        }
        double up = settings.up(moveX, moveY);
        if (up * facing + settings.side(moveX, moveY) * leaning >= 0) {
            return;
        }
        double aside = up * facing > 0 ? -up * facing / leaning : 0;
        moveX = settings.upX() * up + settings.sideX() * aside;
        moveY = settings.upY() * up + settings.sideY() * aside;
        project();
        if (settings.side(wishX, wishY) != 0) {
            wish(settings.upX() * up, settings.upY() * up);
        }
    }

    /** Takes out the part of the move that goes into the surface. */
    private void project() {
        double into = Math.min(0, moveX * contact.impact.normalX + moveY * contact.impact.normalY);
        moveX -= into * contact.impact.normalX;
        moveY -= into * contact.impact.normalY;
    }

    /** A corner that holds up a falling body is a floor, though none to walk on. */
    private void stopInCorner(boolean isOwnMove) {
        state.x = bestX;
        state.y = bestY;
        if (!isOwnMove) {
            return;
        }
        if (isFalling() && isSupported && wallSides == BOTH_SIDES) {
            state.floor.set(support);
            state.floor.setNormal(settings.upX(), settings.upY());
            state.onFloor = true;
        } else if (!settings.hasFloors() || wishX * settings.upX() + wishY * settings.upY() > 0) {
            state.velocityX = 0;
            state.velocityY = 0;
        }
    }
}
