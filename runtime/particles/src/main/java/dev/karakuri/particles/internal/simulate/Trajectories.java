package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.FloatKernels;
import dev.karakuri.particles.internal.math.Trig;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.LifetimeTrack;
import dev.karakuri.particles.internal.plan.LookupTable;
import org.joml.Vector3f;

/** Where a page's particles are, and how fast they go, at a moment. It changes none of them. */
public final class Trajectories {
    private Trajectories() {}

    /**
     * Fills in age, progress and position for the particles {@code from} to {@code to}.
     *
     * @param now moments since the epoch
     * @param secondsToTick how long the present tick has yet to run
     */
    public static void locate(
            EmitterPlan plan,
            PredictedBounds bounds,
            float[][] page,
            int from,
            int to,
            float now,
            float secondsToTick,
            EmitterTransform transform,
            PageScratch dest) {
        ages(page[Channels.BIRTH], page[Channels.DEATH], now, from, to, dest.age, dest.progress);
        if (plan.ticked) {
            for (int axis = 0; axis < 3; axis++) {
                rewind(
                        page[Channels.POSITION + axis],
                        page[plan.segmentChannel + axis],
                        secondsToTick,
                        from,
                        to,
                        dest.position[axis]);
            }
        } else {
            fly(plan, bounds, page, from, to, transform.scale, dest);
            addSpeedAndDrift(plan, page, from, to, transform.scale, dest);
        }
        if (plan.orbit.length > 0) {
            addOrbit(plan, page, from, to, transform, dest);
        }
    }

    private static void ages(float[] birth, float[] death, float now, int from, int to, float[] age, float[] progress) {
        for (int i = from; i < to; i++) {
            age[i] = (now - birth[i]) * Clock.MOMENT_SECONDS;
        }
        for (int i = from; i < to; i++) {
            progress[i] = (now - birth[i]) / (death[i] - birth[i]);
        }
    }

    private static void rewind(float[] end, float[] velocity, float seconds, int from, int to, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] = end[i] - velocity[i] * seconds;
        }
    }

    private static void fly(
            EmitterPlan plan, PredictedBounds bounds, float[][] page, int from, int to, float scale, PageScratch dest) {
        LookupTable coasted = plan.coasted;
        LookupTable fallen = plan.fallen;
        boolean drags = coasted != null && fallen != null;
        if (coasted != null && fallen != null) {
            float perSecond = 1 / plan.longestLife;
            for (int i = from; i < to; i++) {
                dest.first[i] = coasted.smooth(dest.age[i] * perSecond);
                dest.second[i] = fallen.smooth(dest.age[i] * perSecond);
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            float[] origin = page[Channels.POSITION + axis];
            float[] velocity = page[Channels.VELOCITY + axis];
            float acceleration = plan.acceleration[axis] * scale;
            if (drags) {
                flyWithDrag(origin, velocity, acceleration, dest.first, dest.second, from, to, dest.position[axis]);
            } else if (!Float.isNaN(bounds.commonOrigin(axis))) {
                // A large emitter waits on memory, and one that stands still at a point need not read its origins.
                flyFrom(bounds.commonOrigin(axis), velocity, acceleration / 2, dest.age, from, to, dest.position[axis]);
            } else {
                flyFreely(origin, velocity, acceleration / 2, dest.age, from, to, dest.position[axis]);
            }
        }
    }

    private static void flyFreely(
            float[] origin, float[] velocity, float halfAcceleration, float[] age, int from, int to, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] = origin[i] + (velocity[i] + halfAcceleration * age[i]) * age[i];
        }
    }

    private static void flyFrom(
            float origin, float[] velocity, float halfAcceleration, float[] age, int from, int to, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] = origin + (velocity[i] + halfAcceleration * age[i]) * age[i];
        }
    }

    private static void flyWithDrag(
            float[] origin,
            float[] velocity,
            float acceleration,
            float[] coasted,
            float[] fallen,
            int from,
            int to,
            float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] = origin[i] + velocity[i] * coasted[i] + acceleration * fallen[i];
        }
    }

    private static void addSpeedAndDrift(
            EmitterPlan plan, float[][] page, int from, int to, float scale, PageScratch dest) {
        if (plan.speed != null) {
            integrate(plan.speed, page, from, to, dest.age, dest.first);
            for (int axis = 0; axis < 3; axis++) {
                FloatKernels.addProducts(page[plan.launchChannel + axis], dest.first, from, to, dest.position[axis]);
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            LifetimeTrack drift = plan.drift[axis];
            if (drift != null) {
                integrate(drift, page, from, to, dest.age, dest.first);
                FloatKernels.addScaled(dest.first, scale, from, to, dest.position[axis]);
            }
        }
    }

    public static void integrate(LifetimeTrack track, float[][] page, int from, int to, float[] age, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] = track.integral(page, i, age[i], life(page, i));
        }
    }

    private static float life(float[][] page, int i) {
        return (page[Channels.DEATH][i] - page[Channels.BIRTH][i]) * Clock.MOMENT_SECONDS;
    }

    private static void addOrbit(
            EmitterPlan plan, float[][] page, int from, int to, EmitterTransform transform, PageScratch dest) {
        for (int i = from; i < to; i++) {
            float radius = plan.orbit[0].at(page, i, dest.progress[i]) * transform.scale;
            float turns = orbitTurns(plan, page, i, dest);
            add(
                    transform.turn(dest.vector.set(radius * Trig.cos(turns), radius * Trig.sin(turns), 0)),
                    i,
                    dest.position);
        }
    }

    private static float orbitTurns(EmitterPlan plan, float[][] page, int i, PageScratch scratch) {
        float turned = plan.orbit[2].integral(page, i, scratch.age[i], life(page, i));
        return (plan.orbit[1].at(page, i, scratch.progress[i]) + turned) / 360;
    }

    private static void add(Vector3f vector, int i, float[][] dest) {
        dest[0][i] += vector.x;
        dest[1][i] += vector.y;
        dest[2][i] += vector.z;
    }

    /** Fills in the velocity, in units a second, of particles that have just been located. */
    public static void velocities(
            EmitterPlan plan, float[][] page, int from, int to, EmitterTransform transform, PageScratch dest) {
        if (plan.ticked) {
            for (int axis = 0; axis < 3; axis++) {
                System.arraycopy(page[plan.segmentChannel + axis], from, dest.velocity[axis], from, to - from);
            }
        } else {
            closedVelocities(plan, page, from, to, transform.scale, dest);
        }
        for (int i = from; plan.orbit.length > 0 && i < to; i++) {
            float t = dest.progress[i];
            float speed = (float) Math.toRadians(plan.orbit[2].at(page, i, t))
                    * plan.orbit[0].at(page, i, t)
                    * transform.scale;
            float turns = orbitTurns(plan, page, i, dest);
            add(
                    transform.turn(dest.vector.set(-speed * Trig.sin(turns), speed * Trig.cos(turns), 0)),
                    i,
                    dest.velocity);
        }
    }

    private static void closedVelocities(
            EmitterPlan plan, float[][] page, int from, int to, float scale, PageScratch dest) {
        float drag = plan.emitter.drag();
        for (int i = from; i < to; i++) {
            float t = dest.progress[i];
            float coasted = plan.coasted == null ? dest.age[i] : plan.coasted.smooth(dest.age[i] / plan.longestLife);
            float speed = plan.speed == null ? 0 : plan.speed.at(page, i, t);
            for (int axis = 0; axis < 3; axis++) {
                LifetimeTrack drift = plan.drift[axis];
                dest.velocity[axis][i] = page[Channels.VELOCITY + axis][i] * (1 - drag * coasted)
                        + plan.acceleration[axis] * scale * coasted
                        + (speed == 0 ? 0 : page[plan.launchChannel + axis][i] * speed)
                        + (drift == null ? 0 : drift.at(page, i, t) * scale);
            }
        }
    }
}
