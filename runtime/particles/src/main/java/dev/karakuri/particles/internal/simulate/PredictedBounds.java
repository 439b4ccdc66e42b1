package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.ParticleGeometry;
import dev.karakuri.particles.Quantity;
import dev.karakuri.particles.internal.emit.EmitterPath;
import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.math.Aabb;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.FloatKernels;
import dev.karakuri.particles.internal.plan.AppearancePlan;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.Quantities;
import org.joml.Vector3f;

/**
 * How far an emitter's particles can have got, known without visiting them. It keeps boxes round the positions and
 * velocities of recent births, or for ticked particles, of the present tick.
 */
public final class PredictedBounds {
    private static final class Seen {
        final Aabb positions = new Aabb();
        final Aabb velocities = new Aabb();
        final Aabb launches = new Aabb();

        void clear() {
            positions.clear();
            velocities.clear();
            launches.clear();
        }
    }

    private final EmitterPlan plan;
    private final float coasted;
    private final float fallen;
    private final float quadRadius;
    private final float orbitRadius;
    private final float orbitSpeed;
    private final boolean coasts;
    private final Aabb own = new Aabb();
    private final Vector3f centre = new Vector3f();
    private final Vector3f half = new Vector3f();
    private final Vector3f corner = new Vector3f();

    /** Each covers at least a longest life of births, so the two together cover all who are alive. */
    private Seen recent = new Seen();

    private Seen earlier = new Seen();
    private long recentSince;

    PredictedBounds(EmitterPlan plan) {
        this.plan = plan;
        EffectEmitter emitter = plan.emitter;
        coasted = plan.ticked
                ? -Clock.TICK * Clock.MOMENT_SECONDS
                : (float) EmitterPlan.coasted(emitter.drag(), plan.longestLife);
        fallen = plan.ticked ? 0 : (float) EmitterPlan.fallen(emitter.drag(), plan.longestLife);
        quadRadius = plan.appearance.radius;
        coasts = Quantities.largest(emitter.speed())
                                + emitter.gravity().length()
                                + emitter.wind().length()
                                + Math.abs(emitter.inheritVelocity())
                                + emitter.drift().stream()
                                        .mapToDouble(Quantities::largest)
                                        .sum()
                        > 0
                || plan.orbit.length > 0;
        orbitRadius = Quantities.largest(emitter.orbit().get(0));
        orbitSpeed = orbitRadius
                * (float) Math.toRadians(Quantities.largest(emitter.orbit().get(2)));
    }

    public void clear() {
        recent.clear();
        earlier.clear();
        recentSince = 0;
    }

    /** Forgets births from which none can be alive at this moment. */
    public void age(long moment) {
        if (moment - recentSince > Clock.moments(plan.longestLife)) {
            Seen oldest = earlier;
            earlier = recent;
            recent = oldest;
            recent.clear();
            recentSince = moment;
        }
    }

    /** Notes a particle that has just been born or stepped. */
    void note(float[][] page, int i) {
        include(page, Channels.POSITION, i, recent.positions);
        include(page, plan.ticked ? plan.segmentChannel : Channels.VELOCITY, i, recent.velocities);
        if (plan.speed != null && !plan.ticked) {
            include(page, plan.launchChannel, i, recent.launches);
        }
    }

    /** Notes a run of newborns in closed form. */
    void note(float[][] page, int from, int to, boolean atOnePlace) {
        include(page, Channels.POSITION, from, atOnePlace ? from + 1 : to, recent.positions);
        include(page, Channels.VELOCITY, from, to, recent.velocities);
        if (plan.speed != null) {
            include(page, plan.launchChannel, from, to, recent.launches);
        }
    }

    private static void include(float[][] page, int channel, int from, int to, Aabb dest) {
        for (int axis = 0; axis < 3; axis++) {
            float[] values = page[channel + axis];
            float least = dest.min.get(axis);
            float most = dest.max.get(axis);
            // Nearly every run lies inside already, and to see that takes no more than a test for each.
            int outside = FloatKernels.firstOutside(values, from, to, least, most);
            dest.min.setComponent(axis, FloatKernels.least(values, outside, to, least));
            dest.max.setComponent(axis, FloatKernels.most(values, outside, to, most));
        }
    }

    private static void include(float[][] page, int channel, int i, Aabb dest) {
        dest.include(page[channel][i], page[channel + 1][i], page[channel + 2][i], 0);
    }

    /** The coordinate at which all who are alive in closed form were born, or NaN if they differ. */
    float commonOrigin(int axis) {
        float least = Math.min(recent.positions.min.get(axis), earlier.positions.min.get(axis));
        return least == Math.max(recent.positions.max.get(axis), earlier.positions.max.get(axis)) ? least : Float.NaN;
    }

    /** Widens a box in world metres to hold every quad. */
    public void addTo(EmitterPath path, Aabb dest) {
        EmitterTransform world = path.to;
        own.clear();
        addTo(recent, world, own);
        addTo(earlier, world, own);
        if (own.isEmpty()) {
            return;
        }
        float margin = 0;
        if (plan.geometry.kind == ParticleGeometry.Kind.BEAM) {
            path.span(world, 0, corner).add(world.position);
            own.include(corner.x, corner.y, corner.z, quadRadius * world.scale);
            ParticleGeometry beam = plan.emitter.geometry();
            margin = own.min.distance(own.max) * (2 * beam.jitter() + (beam.branches() > 0 ? 0.5f : 0));
        } else if (plan.geometry.kind == ParticleGeometry.Kind.TRAIL && path.history != null) {
            float stretch = 1 + Quantities.largest(plan.emitter.size());
            // However far its particles have flown, it is less than their box is wide.
            margin = coasts ? own.min.distance(own.max) : 0;
            own.include(
                    world.position.x,
                    world.position.y,
                    world.position.z,
                    stretch * path.span(world, 0, corner).length());
            path.history.addTo(stretch, own);
        }
        dest.include(own.min.x, own.min.y, own.min.z, margin);
        dest.include(own.max.x, own.max.y, own.max.z, margin);
    }

    private void addTo(Seen seen, EmitterTransform world, Aabb dest) {
        if (seen.positions.isEmpty()) {
            return;
        }
        boolean local = plan.emitter.isLocal();
        for (int axis = 0; axis < 3; axis++) {
            float least = edge(seen, axis, -1, local ? 1 : world.scale);
            float most = edge(seen, axis, 1, local ? 1 : world.scale);
            centre.setComponent(axis, (most - least) / 2);
            half.setComponent(axis, (most + least) / 2);
        }
        for (int i = 0; i < 8; i++) {
            corner.set((i & 1) * 2 - 1, (i & 2) - 1, (i & 4) / 2f - 1).mul(half).add(centre);
            if (local) {
                world.place(corner);
            }
            dest.include(corner.x, corner.y, corner.z, quadRadius * world.scale);
        }
    }

    /** The greatest value of a coordinate times {@code side}. */
    private float edge(Seen seen, int axis, int side, float scale) {
        float edge =
                farthest(seen.positions, axis, side) + Math.max(0, farthest(seen.velocities, axis, side * coasted));
        float speed = farthest(seen.velocities, axis, -side);
        if (!plan.ticked) {
            float acceleration = side * plan.acceleration[axis] * scale;
            Quantity drift = plan.emitter.drift().get(axis);
            edge += Math.max(0, acceleration * fallen)
                    + Math.max(0, steady(seen, axis, side, drift, scale)) * plan.longestLife;
            speed = Math.max(0, speed) + Math.max(0, -acceleration * coasted) + steady(seen, axis, -side, drift, scale);
        }
        // A trail lies behind its particle, so the speed toward the other side is what lengthens this one.
        float trail = Math.max(0, speed + orbitSpeed * scale)
                * Math.max(plan.emitter.stretch(), AppearancePlan.SHORTEST_TRAIL_SECONDS);
        return edge + orbitRadius * scale + trail;
    }

    /** The most that speed over life and drift add to a velocity toward one side. */
    private float steady(Seen seen, int axis, int side, Quantity drift, float scale) {
        float drifting = scale * (side > 0 ? drift.most() : -drift.least());
        if (seen.launches.isEmpty()) {
            return drifting;
        }
        Quantity speed = plan.emitter.speed();
        return drifting
                + Math.max(
                        farthest(seen.launches, axis, side * speed.least()),
                        farthest(seen.launches, axis, side * speed.most()));
    }

    private static float farthest(Aabb box, int axis, float factor) {
        return factor * (factor > 0 ? box.max : box.min).get(axis);
    }
}
