package dev.karakuri.collision.internal.mover;

import dev.karakuri.collision.internal.math.IntList;
import dev.karakuri.collision.internal.math.LongList;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.world.WorldSearch;
import java.util.Arrays;

/**
 * Remembers where the bodies around a mover were after its last move. At the next, the one that it stands on carries it,
 * and those that have passed over it push it.
 */
final class MovingPlatforms {
    private static final int STRIDE = 4;

    /** A slope turns part of each push aside, so it takes several to get the mover clear. */
    private static final int MOST_PUSHES = 8;

    /** Whether the last {@link #follow} found a solid that had driven deep into the mover, or right over it. */
    boolean hasOverrun;

    private final WorldSearch world;
    private final MoverState state;
    private final MoverSettings settings;
    private final BodyCaster caster;
    private final Slider slider;
    private final SurfaceContact contact = new SurfaceContact();
    private final LongList handles = new LongList();

    /** The x, y, cosine and sine of each. */
    private double[] poses = new double[8 * STRIDE];

    // The way that such a solid went.
    private double overrunX;
    private double overrunY;

    // How far floors have carried the mover since that was last reported.
    private double carriedX;
    private double carriedY;

    // How far the body that was last measured took a point.
    private double shiftX;
    private double shiftY;
    private boolean hasTurned;

    MovingPlatforms(WorldSearch world, MoverState state, MoverSettings settings, BodyCaster caster, Slider slider) {
        this.world = world;
        this.state = state;
        this.settings = settings;
        this.caster = caster;
        this.slider = slider;
    }

    void forget() {
        handles.size = 0;
    }

    void remember() {
        caster.parts.gather(caster.boundsAt(state.x, state.y));
        IntList slots = caster.parts.slots;
        handles.size = 0;
        if (poses.length < slots.size * STRIDE) {
            poses = Arrays.copyOf(poses, 2 * slots.size * STRIDE);
        }
        for (int i = 0; i < slots.size; i++) {
            int slot = slots.items[i];
            PlacedMask placement = world.shapes.placement(slot);
            handles.add(world.bodies.handle(slot));
            poses[i * STRIDE] = world.shapes.x(slot);
            poses[i * STRIDE + 1] = world.shapes.y(slot);
            poses[i * STRIDE + 2] = placement == null ? 1 : placement.cos;
            poses[i * STRIDE + 3] = placement == null ? 0 : placement.sin;
        }
    }

    /** Moves the mover as the bodies have moved, so far as those that stood still allow. */
    void follow() {
        hasOverrun = false;
        IntList moved = caster.parts.ignored;
        double startX = state.x;
        double startY = state.y;
        int floor = -1;
        for (int i = 0; i < handles.size; i++) {
            if (measure(i, startX, startY)) {
                moved.add((int) handles.items[i]);
                floor = state.onFloor && handles.items[i] == state.floor.impact.body ? i : floor;
            }
        }
        caster.leavesOverlaps = true;
        if (floor >= 0) {
            carry(floor);
        }
        for (int i = 0; i < handles.size && moved.size > 0; i++) {
            if (measure(i, startX, startY)) {
                push((int) handles.items[i], startX + shiftX, startY + shiftY, i == floor ? 0 : MOST_PUSHES);
            }
        }
        caster.leavesOverlaps = false;
        moved.size = 0;
    }

    /** Whether a way out leads back through a solid that has overrun the mover. */
    boolean leadsThroughPusher(double moveX, double moveY) {
        return hasOverrun && moveX * overrunX + moveY * overrunY < -Math.sqrt(moveX * moveX + moveY * moveY) / 2;
    }

    void reportFloorVelocity(double seconds) {
        state.floorVelocityX = seconds > 0 ? carriedX / seconds : 0;
        state.floorVelocityY = seconds > 0 ? carriedY / seconds : 0;
        carriedX = 0;
        carriedY = 0;
    }

    private void carry(int index) {
        measure(index, state.floor.impact.x, state.floor.impact.y);
        carriedX += shiftX;
        carriedY += shiftY;
        slider.shove(shiftX, shiftY);
        // The mover stays upright, so a floor that turns can rise under another part of it.
        double liftX = settings.upX() * caster.height / 4;
        double liftY = settings.upY() * caster.height / 4;
        if (hasTurned && castAt((int) handles.items[index], state.x + liftX, state.y + liftY, -liftX, -liftY)) {
            slider.shove(liftX * (1 - contact.impact.fraction), liftY * (1 - contact.impact.fraction));
        }
    }

    /**
     * Takes where the mover would be if it had moved with a body. A solid one that came only a little way is left to
     * {@link Depenetration}, which lifts the mover onto a slope where a pixel's edge would push it along.
     */
    private void push(int slot, double fromX, double fromY, int pushes) {
        double little = Math.min(caster.width, caster.height) / 4;
        for (int left = pushes; castAt(slot, fromX, fromY, state.x - fromX, state.y - fromY); left--) {
            double depth = ((fromX - state.x) * contact.edgeX + (fromY - state.y) * contact.edgeY)
                    * (1 - contact.impact.fraction);
            if (left == 0 && depth > 2 * little && !contact.isOneWay) {
                hasOverrun = true;
                overrunX = contact.edgeX;
                overrunY = contact.edgeY;
            }
            if (left == 0 || depth <= (contact.isOneWay ? caster.tolerance : little)) {
                return;
            }
            state.record(contact);
            slider.shove(depth * contact.edgeX, depth * contact.edgeY);
        }
    }

    private boolean castAt(int slot, double x, double y, double moveX, double moveY) {
        caster.parts.only = slot;
        boolean touches = caster.cast(x, y, moveX, moveY, contact);
        caster.parts.only = -1;
        return touches;
    }

    /** Finds how far a body that is still there has taken a point along, and returns whether it moved at all. */
    private boolean measure(int index, double x, double y) {
        if (!world.bodies.holds(handles.items[index])) {
            return false;
        }
        int slot = (int) handles.items[index];
        int at = index * STRIDE;
        shiftX = world.shapes.x(slot) - poses[at];
        shiftY = world.shapes.y(slot) - poses[at + 1];
        PlacedMask placement = world.shapes.placement(slot);
        hasTurned = placement != null && (placement.cos != poses[at + 2] || placement.sin != poses[at + 3]);
        if (placement != null && hasTurned) {
            double cos = placement.cos * poses[at + 2] + placement.sin * poses[at + 3];
            double sin = placement.sin * poses[at + 2] - placement.cos * poses[at + 3];
            shiftX += (cos - 1) * (x - poses[at]) - sin * (y - poses[at + 1]);
            shiftY += sin * (x - poses[at]) + (cos - 1) * (y - poses[at + 1]);
        }
        return hasTurned || shiftX != 0 || shiftY != 0;
    }
}
