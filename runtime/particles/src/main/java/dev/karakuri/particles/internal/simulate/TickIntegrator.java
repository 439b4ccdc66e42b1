package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.Impact;
import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.Trig;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.LifetimeTrack;
import org.joml.Vector3f;

/**
 * Moves the particles that depend on their own past, one tick ahead of the present. A tick that would pass through a
 * surface ends on it, and the bounce comes at the start of the next, so that every impact has an exact time.
 */
final class TickIntegrator {
    private static final float TICK_SECONDS = Clock.TICK * Clock.MOMENT_SECONDS;
    private static final int MOST_CATCH_UP_STEPS = 32;

    /** How far under a surface, in the effect's units, a particle still counts as on it. Deeper ones pass through. */
    private static final float SKIN = 1e-3f;

    private final CollisionSurface surface;
    private final EmitterPlan plan;
    private final ForceFields fields;
    private final float tickCoasted;
    private final float tickFallen;
    private final Vector3f position = new Vector3f();
    private final Vector3f end = new Vector3f();
    private final Vector3f velocity = new Vector3f();
    private final Vector3f launch = new Vector3f();
    private final Vector3f acceleration = new Vector3f();
    private final StepBatch batch = new StepBatch();
    private final Vector3f steeringAxis = new Vector3f();
    private final Vector3f other = new Vector3f();
    private final Vector3f colliderNormal = new Vector3f();
    private final Vector3f slide = new Vector3f();
    private float scale;

    TickIntegrator(EmitterPlan plan, Surroundings surroundings) {
        this.plan = plan;
        surface = new CollisionSurface(plan.emitter, surroundings);
        fields = new ForceFields(plan);
        tickCoasted = (float) EmitterPlan.coasted(plan.emitter.drag(), TICK_SECONDS);
        tickFallen = (float) EmitterPlan.fallen(plan.emitter.drag(), TICK_SECONDS);
    }

    void startTick(EmitterTransform transform, long moment, long emitterKey) {
        scale = transform.scale;
        surface.place(transform);
        transform.turn(steeringAxis.set(0, 0, 1));
        fields.place(transform, moment, emitterKey);
    }

    /** Brings a newborn from its birth to the end of the present tick. */
    void catchUp(float[][] page, int i, float tickEnd) {
        if (plan.contactChannel != Channels.NONE) {
            page[plan.contactChannel][i] = 0;
        }
        float birth = page[Channels.BIRTH][i];
        int steps = Math.max(1, Math.min(MOST_CATCH_UP_STEPS, (int) Math.ceil((tickEnd - birth) / Clock.TICK)));
        float moments = (tickEnd - birth) / steps;
        batch.indices[0] = i;
        batch.count = 1;
        for (int step = 0; step < steps; step++) {
            step(page, birth + step * moments, moments);
        }
    }

    /** Moves the living among at most a batch of particles through the tick that starts at {@code now}. */
    void tick(float[][] page, int from, int to, float now, PredictedBounds bounds) {
        float[] death = page[Channels.DEATH];
        int count = 0;
        for (int i = from; i < to; i++) {
            batch.indices[count] = i;
            count += Float.floatToRawIntBits(now - death[i]) >>> 31;
        }
        batch.count = count;
        step(page, now, Clock.TICK);
        for (int k = 0; k < count; k++) {
            bounds.note(page, batch.indices[k]);
        }
    }

    /** Moves the batch on by {@code moments} from {@code start}. */
    private void step(float[][] page, float start, float moments) {
        float seconds = moments * Clock.MOMENT_SECONDS;
        float drag = plan.emitter.drag();
        float coasted = moments == Clock.TICK ? tickCoasted : (float) EmitterPlan.coasted(drag, seconds);
        float fallen = moments == Clock.TICK ? tickFallen : (float) EmitterPlan.fallen(drag, seconds);
        float kept = 1 - drag * coasted;
        findProgress(page, start + moments / 2);
        for (int axis = 0; axis < 3; axis++) {
            begin(page, axis);
        }
        for (int k = 0; plan.speed != null && k < batch.count; k++) {
            addLaunch(plan.speed, page, k, start, moments, kept);
        }
        for (int axis = 0; axis < 3; axis++) {
            findMidpoints(page, axis, seconds);
        }
        fields.add(page, batch);
        for (int axis = 0; axis < 3; axis++) {
            integrate(page, axis, seconds, coasted, fallen, kept);
        }
        for (int k = 0; plan.contactChannel != Channels.NONE && k < batch.count; k++) {
            meetSurface(page, k, seconds);
        }
    }

    private void findProgress(float[][] page, float moment) {
        float[] birth = page[Channels.BIRTH];
        float[] death = page[Channels.DEATH];
        for (int k = 0; k < batch.count; k++) {
            int i = batch.indices[k];
            float progress = (moment - birth[i]) / (death[i] - birth[i]);
            batch.terms[k * StepBatch.STRIDE + StepBatch.PROGRESS] = progress > 1 ? 1 : progress;
        }
    }

    private void begin(float[][] page, int axis) {
        float[] terms = batch.terms;
        float[] velocities = page[Channels.VELOCITY + axis];
        float steady = plan.acceleration[axis] * scale;
        for (int k = 0, at = 0; k < batch.count; k++, at += StepBatch.STRIDE) {
            int i = batch.indices[k];
            terms[at + StepBatch.VELOCITY + axis] = velocities[i];
            terms[at + StepBatch.ACCELERATION + axis] = steady;
            terms[at + StepBatch.FLOW + axis] = drift(axis, page, i, terms[at + StepBatch.PROGRESS]);
        }
    }

    private void addLaunch(LifetimeTrack speed, float[][] page, int k, float start, float moments, float kept) {
        int i = batch.indices[k];
        int at = k * StepBatch.STRIDE;
        float birth = page[Channels.BIRTH][i];
        float life = page[Channels.DEATH][i] - birth;
        float middle = batch.terms[at + StepBatch.PROGRESS];
        Channels.read(page, plan.launchChannel, i, launch);
        steer(page, i, Math.min(1, (start - birth) / life), middle);
        launch.mul(speed.at(page, i, middle), other);
        batch.add(at + StepBatch.VELOCITY, other.x, other.y, other.z);
        steer(page, i, middle, Math.min(1, (start + moments - birth) / life));
        Channels.write(launch.mul(kept), page, plan.launchChannel, i);
    }

    /** Forces are sampled half-way along the step; at its start, an orbit would gain energy and spiral outward. */
    private void findMidpoints(float[][] page, int axis, float seconds) {
        float[] terms = batch.terms;
        float[] positions = page[Channels.POSITION + axis];
        for (int k = 0, at = axis; k < batch.count; k++, at += StepBatch.STRIDE) {
            terms[at + StepBatch.MIDPOINT] =
                    positions[batch.indices[k]] + terms[at + StepBatch.VELOCITY] * (seconds / 2);
        }
    }

    /** Leaves the step's start where its midpoint was. */
    private void integrate(float[][] page, int axis, float seconds, float coasted, float fallen, float kept) {
        float[] terms = batch.terms;
        float[] positions = page[Channels.POSITION + axis];
        float[] velocities = page[Channels.VELOCITY + axis];
        float[] segments = page[plan.segmentChannel + axis];
        float velocityShare = seconds > 0 ? coasted / seconds : 1;
        float accelerationShare = seconds > 0 ? fallen / seconds : 0;
        for (int k = 0, at = axis; k < batch.count; k++, at += StepBatch.STRIDE) {
            int i = batch.indices[k];
            float pushed = terms[at + StepBatch.ACCELERATION];
            float mean = terms[at + StepBatch.VELOCITY] * velocityShare
                    + pushed * accelerationShare
                    + terms[at + StepBatch.FLOW];
            float from = positions[i];
            velocities[i] = velocities[i] * kept + pushed * coasted;
            positions[i] = from + mean * seconds;
            segments[i] = mean;
            terms[at + StepBatch.MIDPOINT] = from;
        }
    }

    private void meetSurface(float[][] page, int k, float seconds) {
        int i = batch.indices[k];
        int at = k * StepBatch.STRIDE + StepBatch.MIDPOINT;
        position.set(batch.terms[at], batch.terms[at + 1], batch.terms[at + 2]);
        Channels.read(page, Channels.POSITION, i, end);
        boolean wasOnIt = page[plan.contactChannel][i] != 0;
        boolean touches = stopAtSurface(seconds, wasOnIt);
        colliderNormal.zero();
        touches |= surface.hasColliders() && stopAtCollider(seconds, wasOnIt);
        page[plan.contactChannel][i] = touches ? 1 : 0;
        if (touches) {
            Channels.write(end, page, Channels.POSITION, i);
            Channels.write(other, page, plan.segmentChannel, i);
            Channels.write(colliderNormal, page, plan.normalChannel, i);
        }
    }

    private float drift(int axis, float[][] page, int i, float t) {
        LifetimeTrack drift = plan.drift[axis];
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
        if (!(before >= -SKIN * scale)) {
            return false;
        }
        if (!wasOnIt) {
            position.lerp(end, before > 0 ? before / (before - after) : 0, end);
            after = surface.clearance(end);
        }
        surface.lift(end, Float.isNaN(after) ? 0 : -after);
        end.sub(position, other).div(seconds);
        return true;
    }

    /** The same for the colliders, just outside which it stops, since they let out what is inside them. */
    private boolean stopAtCollider(float seconds, boolean wasOnIt) {
        float share = seconds > 0 ? surface.cast(position, end, colliderNormal) : Surroundings.MISS;
        if (share == Surroundings.MISS) {
            return false;
        }
        end.sub(position, slide).mul(1 - share);
        backOff(position.lerp(end, share, end), colliderNormal);
        if (wasOnIt) {
            addScaled(colliderNormal, -slide.dot(colliderNormal), slide);
            float slid = surface.cast(end, slide.add(end), other);
            // In a corner it stays where it is.
            end.set(slid == Surroundings.MISS ? slide : end);
        }
        float sunk = -surface.clearance(end);
        if (sunk > 0 && surface.clearance(position) >= -SKIN * scale) {
            surface.lift(end, sunk);
            // Lifted in the crack between the ground and a collider, it may be inside that.
            end.set(surface.cast(position, end, other) == Surroundings.MISS ? end : position);
        }
        end.sub(position, other).div(seconds);
        return true;
    }

    private void backOff(Vector3f point, Vector3f normal) {
        // Far from the origin, a float's own steps are coarser than the skin.
        float step = Math.ulp(Math.abs(point.x) + Math.abs(point.y) + Math.abs(point.z));
        addScaled(normal, Math.max(SKIN * scale / 2, 2 * step), point);
    }

    /** Reflects a particle that has reached its surface, and returns whether it struck it rather than lay on it. */
    boolean bounce(float[][] page, int i, float now, Impact impact) {
        Vector3f normal = Channels.read(page, plan.normalChannel, i, other);
        if (normal.lengthSquared() == 0) {
            surface.normal(Channels.read(page, Channels.POSITION, i, position), normal);
        }
        float approach = -Channels.read(page, Channels.VELOCITY, i, velocity).dot(normal);
        if (plan.speed != null) {
            float birth = page[Channels.BIRTH][i];
            float t = (now - birth) / (page[Channels.DEATH][i] - birth);
            approach -= Channels.read(page, plan.launchChannel, i, launch).dot(normal) * plan.speed.at(page, i, t);
        }
        // One that lies still gains a tick of acceleration each tick, and must not bounce on that.
        acceleration.set(plan.acceleration[0], plan.acceleration[1], plan.acceleration[2]);
        boolean struck = approach > 3 * TICK_SECONDS * scale * Math.abs(acceleration.dot(normal));
        if (approach > 0) {
            float restitution = struck ? impact.restitution() : 0;
            Channels.write(reflect(velocity, normal, restitution, impact.friction()), page, Channels.VELOCITY, i);
            if (plan.speed != null) {
                Channels.write(reflect(launch, normal, restitution, impact.friction()), page, plan.launchChannel, i);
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
}
