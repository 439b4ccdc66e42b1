package dev.karakuri.particles;

import org.joml.Vector3f;

/**
 * Moves the particles that depend on their own past, one tick ahead of the present. A tick that would pass through a
 * surface ends on it, and the bounce comes at the start of the next, so that every impact has an exact time.
 */
final class Stepper {
    private static final float TICK_SECONDS = Clock.TICK * Clock.MOMENT_SECONDS;
    private static final int MOST_CATCH_UP_STEPS = 32;

    /** How far under a surface, in the effect's units, a particle still counts as on it. Deeper ones pass through. */
    private static final float SKIN = 1e-3f;

    final Surface surface;
    private final Plan plan;
    private final Fields fields;
    private final float tickCoasted;
    private final float tickFallen;
    private final Vector3f position = new Vector3f();
    private final Vector3f end = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f launch = new Vector3f();
    private final Vector3f acceleration = new Vector3f();
    private final Vector3f flow = new Vector3f();
    private final Vector3f steeringAxis = new Vector3f();
    private final Vector3f other = new Vector3f();
    private float scale;

    Stepper(Plan plan) {
        this.plan = plan;
        surface = new Surface(plan.emitter);
        fields = new Fields(plan);
        tickCoasted = (float) Plan.coasted(plan.emitter.drag(), TICK_SECONDS);
        tickFallen = (float) Plan.fallen(plan.emitter.drag(), TICK_SECONDS);
    }

    void startTick(Stance stance, long moment, long emitterKey) {
        scale = stance.scale;
        stance.turn(steeringAxis.set(0, 0, 1));
        fields.place(stance, moment, emitterKey);
    }

    /** Brings a newborn from its birth to the end of the present tick. */
    void catchUp(float[][] page, int i, float tickEnd) {
        if (plan.contactChannel != Channels.NONE) {
            page[plan.contactChannel][i] = 0;
        }
        float birth = page[Channels.BIRTH][i];
        int steps = Math.max(1, Math.min(MOST_CATCH_UP_STEPS, (int) Math.ceil((tickEnd - birth) / Clock.TICK)));
        float moments = (tickEnd - birth) / steps;
        for (int step = 0; step < steps; step++) {
            step(page, i, birth + step * moments, moments);
        }
    }

    /** Moves one particle on by {@code moments} from {@code start}. */
    void step(float[][] page, int i, float start, float moments) {
        float birth = page[Channels.BIRTH][i];
        float life = page[Channels.DEATH][i] - birth;
        float middle = Math.min(1, (start + moments / 2 - birth) / life);
        float seconds = moments * Clock.MOMENT_SECONDS;
        float drag = plan.emitter.drag();
        float coasted = moments == Clock.TICK ? tickCoasted : (float) Plan.coasted(drag, seconds);
        float fallen = moments == Clock.TICK ? tickFallen : (float) Plan.fallen(drag, seconds);
        float kept = 1 - drag * coasted;

        read(page, Channels.POSITION, i, position);
        read(page, Channels.VELOCITY, i, velocity);
        acceleration
                .set(plan.acceleration[0], plan.acceleration[1], plan.acceleration[2])
                .mul(scale);
        flow.set(drift(0, page, i, middle), drift(1, page, i, middle), drift(2, page, i, middle));

        other.set(velocity);
        if (plan.speed != null) {
            read(page, plan.launchChannel, i, launch);
            steer(page, i, Math.min(1, (start - birth) / life), middle);
            addScaled(launch, plan.speed.at(page, i, middle), other);
            steer(page, i, middle, Math.min(1, (start + moments - birth) / life));
            write(launch.mul(kept), page, plan.launchChannel, i);
        }
        // Sampled half-way along the step; at its start, an orbit would gain energy and spiral outward.
        addScaled(other, seconds / 2, end.set(position));
        fields.add(page, i, middle, end, acceleration, flow);
        if (seconds > 0) {
            addScaled(acceleration, fallen / seconds, other.mul(coasted / seconds));
        }
        addScaled(other.add(flow), seconds, end.set(position));
        addScaled(acceleration, coasted, velocity.mul(kept));
        if (plan.contactChannel != Channels.NONE) {
            page[plan.contactChannel][i] = stopAtSurface(seconds, page[plan.contactChannel][i] != 0) ? 1 : 0;
        }
        write(end, page, Channels.POSITION, i);
        write(velocity, page, Channels.VELOCITY, i);
        write(other, page, plan.segmentChannel, i);
    }

    private float drift(int axis, float[][] page, int i, float t) {
        Track drift = plan.drift[axis];
        return drift == null ? 0 : drift.at(page, i, t) * scale;
    }

    private void steer(float[][] page, int i, float from, float to) {
        if (plan.heading != null) {
            float turns = (plan.heading.at(page, i, to) - plan.heading.at(page, i, from)) / 360;
            steeringAxis.cross(launch, end);
            addScaled(end, Trig.sin(turns), launch.mul(Trig.cos(turns)));
        }
    }

    /** One that arrives stops where it meets the surface; one that was on it already slides along it. */
    private boolean stopAtSurface(float seconds, boolean wasOnIt) {
        float after = surface.clearance(end);
        if (!(after < 0 && after > Float.NEGATIVE_INFINITY && seconds > 0)) {
            return false;
        }
        float before = surface.clearance(position);
        if (before < -SKIN * scale) {
            return false;
        }
        if (!wasOnIt) {
            position.lerp(end, before > 0 ? before / (before - after) : 0, end);
            after = surface.clearance(end);
        }
        surface.lift(end, -after);
        end.sub(position, other).div(seconds);
        return true;
    }

    /** Reflects a particle that has reached its surface, and returns whether it struck it rather than lay on it. */
    boolean bounce(float[][] page, int i, float now, Impact impact) {
        Vector3f normal = surface.normal(read(page, Channels.POSITION, i, position), other);
        float approach = -read(page, Channels.VELOCITY, i, velocity).dot(normal);
        if (plan.speed != null) {
            float birth = page[Channels.BIRTH][i];
            float t = (now - birth) / (page[Channels.DEATH][i] - birth);
            approach -= read(page, plan.launchChannel, i, launch).dot(normal) * plan.speed.at(page, i, t);
        }
        // One that lies still gains a tick of acceleration each tick, and must not bounce on that.
        acceleration.set(plan.acceleration[0], plan.acceleration[1], plan.acceleration[2]);
        boolean struck = approach > 3 * TICK_SECONDS * scale * Math.abs(acceleration.dot(normal));
        if (approach > 0) {
            float restitution = struck ? impact.restitution() : 0;
            write(reflect(velocity, normal, restitution, impact.friction()), page, Channels.VELOCITY, i);
            if (plan.speed != null) {
                write(reflect(launch, normal, restitution, impact.friction()), page, plan.launchChannel, i);
            }
        }
        return struck;
    }

    private static Vector3f reflect(Vector3f vector, Vector3f normal, float restitution, float friction) {
        float into = vector.dot(normal);
        addScaled(normal, -into, vector);
        addScaled(normal, -into * restitution, vector.mul(1 - friction));
        return vector;
    }

    private static void addScaled(Vector3f vector, float factor, Vector3f dest) {
        dest.add(vector.x * factor, vector.y * factor, vector.z * factor);
    }

    private static Vector3f read(float[][] page, int channel, int i, Vector3f dest) {
        return dest.set(page[channel][i], page[channel + 1][i], page[channel + 2][i]);
    }

    static void write(Vector3f vector, float[][] page, int channel, int i) {
        page[channel][i] = vector.x;
        page[channel + 1][i] = vector.y;
        page[channel + 2][i] = vector.z;
    }
}
