package dev.karakuri.particles;

import org.joml.Vector3f;

/** Where a page's particles are, and how fast they go, at a moment. It changes none of them. */
final class Paths {
    private Paths() {}

    /**
     * Fills in age, progress and position for the particles {@code from} to {@code to}.
     *
     * @param now moments since the epoch
     * @param secondsToTick how long the present tick has yet to run
     */
    static void locate(
            Plan plan,
            Reach reach,
            float[][] page,
            int from,
            int to,
            float now,
            float secondsToTick,
            Stance stance,
            Scratch dest) {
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
            fly(plan, reach, page, from, to, stance.scale, dest);
            addSpeedAndDrift(plan, page, from, to, stance.scale, dest);
        }
        if (plan.orbit.length > 0) {
            addOrbit(plan, page, from, to, stance, dest);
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

    private static void fly(Plan plan, Reach reach, float[][] page, int from, int to, float scale, Scratch dest) {
        Table coasted = plan.coasted;
        Table fallen = plan.fallen;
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
            } else if (!Float.isNaN(reach.commonOrigin(axis))) {
                // A large emitter waits on memory, and one that stands still at a point need not read its origins.
                flyFrom(reach.commonOrigin(axis), velocity, acceleration / 2, dest.age, from, to, dest.position[axis]);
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

    private static void addSpeedAndDrift(Plan plan, float[][] page, int from, int to, float scale, Scratch dest) {
        if (plan.speed != null) {
            integrate(plan.speed, page, from, to, dest.age, dest.first);
            for (int axis = 0; axis < 3; axis++) {
                Lanes.addProducts(page[plan.launchChannel + axis], dest.first, from, to, dest.position[axis]);
            }
        }
        for (int axis = 0; axis < 3; axis++) {
            Track drift = plan.drift[axis];
            if (drift != null) {
                integrate(drift, page, from, to, dest.age, dest.first);
                Lanes.addScaled(dest.first, scale, from, to, dest.position[axis]);
            }
        }
    }

    static void integrate(Track track, float[][] page, int from, int to, float[] age, float[] dest) {
        for (int i = from; i < to; i++) {
            dest[i] = track.integral(page, i, age[i], life(page, i));
        }
    }

    private static float life(float[][] page, int i) {
        return (page[Channels.DEATH][i] - page[Channels.BIRTH][i]) * Clock.MOMENT_SECONDS;
    }

    private static void addOrbit(Plan plan, float[][] page, int from, int to, Stance stance, Scratch dest) {
        for (int i = from; i < to; i++) {
            float radius = plan.orbit[0].at(page, i, dest.progress[i]) * stance.scale;
            float turns = orbitTurns(plan, page, i, dest);
            add(stance.turn(dest.vector.set(radius * Trig.cos(turns), radius * Trig.sin(turns), 0)), i, dest.position);
        }
    }

    private static float orbitTurns(Plan plan, float[][] page, int i, Scratch scratch) {
        float turned = plan.orbit[2].integral(page, i, scratch.age[i], life(page, i));
        return (plan.orbit[1].at(page, i, scratch.progress[i]) + turned) / 360;
    }

    private static void add(Vector3f vector, int i, float[][] dest) {
        dest[0][i] += vector.x;
        dest[1][i] += vector.y;
        dest[2][i] += vector.z;
    }

    /** Fills in the velocity, in units a second, of particles that have just been located. */
    static void velocities(Plan plan, float[][] page, int from, int to, Stance stance, Scratch dest) {
        if (plan.ticked) {
            for (int axis = 0; axis < 3; axis++) {
                System.arraycopy(page[plan.segmentChannel + axis], from, dest.velocity[axis], from, to - from);
            }
        } else {
            closedVelocities(plan, page, from, to, stance.scale, dest);
        }
        for (int i = from; plan.orbit.length > 0 && i < to; i++) {
            float t = dest.progress[i];
            float speed =
                    (float) Math.toRadians(plan.orbit[2].at(page, i, t)) * plan.orbit[0].at(page, i, t) * stance.scale;
            float turns = orbitTurns(plan, page, i, dest);
            add(stance.turn(dest.vector.set(-speed * Trig.sin(turns), speed * Trig.cos(turns), 0)), i, dest.velocity);
        }
    }

    private static void closedVelocities(Plan plan, float[][] page, int from, int to, float scale, Scratch dest) {
        float drag = plan.emitter.drag();
        for (int i = from; i < to; i++) {
            float t = dest.progress[i];
            float coasted = plan.coasted == null ? dest.age[i] : plan.coasted.smooth(dest.age[i] / plan.longestLife);
            float speed = plan.speed == null ? 0 : plan.speed.at(page, i, t);
            for (int axis = 0; axis < 3; axis++) {
                Track drift = plan.drift[axis];
                dest.velocity[axis][i] = page[Channels.VELOCITY + axis][i] * (1 - drag * coasted)
                        + plan.acceleration[axis] * scale * coasted
                        + (speed == 0 ? 0 : page[plan.launchChannel + axis][i] * speed)
                        + (drift == null ? 0 : drift.at(page, i, t) * scale);
            }
        }
    }
}
