package dev.karakuri.particles.internal.emit;

import dev.karakuri.particles.internal.math.Clock;
import org.joml.Vector3f;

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

    /** Goes to the target without passing the places between. */
    public void jump() {
        from.set(to);
        velocity.zero();
        turning = false;
        distance = 0;
    }

    public void restart() {
        odometer = 0;
    }

    public void begin(long startMoment, long endMoment) {
        start = startMoment;
        length = endMoment - startMoment;
        to.position.sub(from.position, velocity).mul((float) Clock.MOMENTS_PER_SECOND / length);
        turning = !from.rotation.equals(to.rotation);
        distance = from.position.distance(to.position) / (double) to.scale;
    }

    public void end() {
        odometer += distance;
        jump();
    }

    /** The transform at a moment of this update, or between updates where the last ended. Valid until the next call. */
    public EmitterTransform at(double moment) {
        if (distance == 0 && !turning) {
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
