package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.narrowphase.Impact;
import java.util.ArrayList;
import java.util.List;

/** Where a mover is, and what its last move found. */
public final class MoverState {
    public double x;
    public double y;
    public double velocityX;
    public double velocityY;
    public double floorVelocityX;
    public double floorVelocityY;
    public boolean onFloor;
    public boolean onWall;
    public boolean onCeiling;
    public boolean crushed;
    public int hitCount;

    /** Only counts while it is on the floor. */
    public final SurfaceContact floor = new SurfaceContact();

    /** Kept for reuse past the count. */
    private final List<Impact> hits = new ArrayList<>();

    public Impact hit(int index) {
        return hits.get(index);
    }

    void shift(double moveX, double moveY) {
        x += moveX;
        y += moveY;
    }

    void beginMove() {
        floorVelocityX = 0;
        floorVelocityY = 0;
        onWall = false;
        onCeiling = false;
        crushed = false;
        hitCount = 0;
    }

    void crush() {
        crushed = true;
        onFloor = false;
        velocityX = 0;
        velocityY = 0;
    }

    /** Lists a contact, in place of an earlier one with about the same side of the same body or tile. */
    void record(SurfaceContact contact) {
        Impact impact = contact.impact;
        int index = 0;
        while (index < hitCount && !isSameSurface(hits.get(index), impact)) {
            index++;
        }
        if (index == hits.size()) {
            hits.add(new Impact());
        }
        hitCount = Math.max(hitCount, index + 1);
        hits.get(index).set(impact);
        hits.get(index).fraction = 0;
    }

    private static boolean isSameSurface(Impact a, Impact b) {
        return a.body == b.body
                && a.column == b.column
                && a.row == b.row
                && a.normalX * b.normalX + a.normalY * b.normalY > 0.9;
    }
}
