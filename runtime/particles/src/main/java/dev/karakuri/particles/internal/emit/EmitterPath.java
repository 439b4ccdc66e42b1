package dev.karakuri.particles.internal.emit;

import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.Trig;
import dev.karakuri.particles.internal.plan.EffectPlan;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/** An instance's way through the world: even motion across each update, from where it was to where it was last put. */
public final class EmitterPath {
    public final EmitterTransform from = new EmitterTransform();
    public final EmitterTransform to = new EmitterTransform();

    /** In units a second, during this update. */
    public final Vector3f velocity = new Vector3f();

    private final EmitterTransform between = new EmitterTransform();
    private long start;
    private long length;
    private boolean turning;
    private double distance;

    /** The distance moved before this update, in the effect's units. */
    private double odometer;

    /** Null for an effect without trails. */
    public final @Nullable LineHistory history;

    private final Vector3fc ownTarget;
    private final Vector3f span = new Vector3f();
    private boolean aimed;
    private boolean aiming;
    private boolean leapt;

    public EmitterPath(EffectPlan plan) {
        ownTarget = plan.target;
        history = plan.longestTrail > 0 ? new LineHistory(plan.longestTrail) : null;
    }

    /** Whether it has been given a target in the world. */
    public boolean isAimed() {
        return aimed;
    }

    /** Moves the target during the next update; or at once, if it has had none. */
    public void aim(float x, float y, float z) {
        to.target.set(x, y, z);
        if (!aimed) {
            from.target.set(x, y, z);
            leapt = true;
        }
        aimed = true;
    }

    public void forgetAim() {
        leapt |= aimed;
        aimed = false;
    }

    /** Whether it moves or turns during this update. */
    public boolean isMoving() {
        return distance > 0 || turning;
    }

    /** Whether the next update leaves it where it is. */
    public boolean isStill() {
        return from.position.equals(to.position) && from.rotation.equals(to.rotation) && from.target.equals(to.target);
    }

    /** Goes to a place without passing those between. */
    public void teleport(float x, float y, float z) {
        leapt |= !from.position.equals(x, y, z);
        to.position.set(x, y, z);
        from.position.set(x, y, z);
    }

    /** The way from a transform's position to the target in world metres, swung about its Y unless the target is given. */
    public Vector3f span(EmitterTransform transform, float swingTurns, Vector3f dest) {
        if (aimed) {
            return transform.target.sub(transform.position, dest);
        }
        float sin = swingTurns == 0 ? 0 : Trig.sin(swingTurns);
        float cos = swingTurns == 0 ? 1 : Trig.cos(swingTurns);
        dest.set(cos * ownTarget.x() + sin * ownTarget.z(), ownTarget.y(), cos * ownTarget.z() - sin * ownTarget.x());
        return transform.turn(dest).mul(transform.scale);
    }

    /** Goes to where it was last put without passing the places between. */
    public void jump() {
        leapt |= !isStill();
        arrive();
    }

    private void arrive() {
        aiming = false;
        from.set(to);
        velocity.zero();
        turning = false;
        distance = 0;
    }

    public void restart() {
        odometer = 0;
        leapt = false;
        if (history != null) {
            history.cut(0);
        }
    }

    public void begin(long startMoment, long endMoment) {
        start = startMoment;
        length = endMoment - startMoment;
        to.position.sub(from.position, velocity).mul((float) Clock.MOMENTS_PER_SECOND / length);
        turning = !from.rotation.equals(to.rotation);
        distance = from.position.distance(to.position) / (double) to.scale;
        aiming = !from.target.equals(to.target);
        if (history != null) {
            if (leapt && !history.isEmpty()) {
                history.cut(startMoment);
            }
            if (history.isEmpty()) {
                history.add(startMoment, from.position, span(from, 0, span));
            }
            history.add(endMoment, to.position, span(to, 0, span));
        }
        leapt = false;
    }

    public void end() {
        odometer += distance;
        arrive();
    }

    /** The transform at a moment of this update, or between updates where the last ended. Valid until the next call. */
    public EmitterTransform at(double moment) {
        if (distance == 0 && !turning && !aiming) {
            return from;
        }
        float share = (float) ((moment - start) / length);
        from.position.lerp(to.position, share, between.position);
        if (turning) {
            from.rotation.slerp(to.rotation, share, between.rotation).normalize();
        } else {
            between.rotation.set(to.rotation);
        }
        between.scale = to.scale;
        from.target.lerp(to.target, share, between.target);
        return between;
    }

    /** The odometer's reading at the end of this update. */
    public double travelled() {
        return odometer + distance;
    }

    /** When the odometer reaches a mark, if it does in this update. */
    public double momentOf(double mark) {
        return distance > 0 && mark <= travelled()
                ? start + Math.max(0, mark - odometer) / distance * length
                : Clock.NEVER;
    }
}
