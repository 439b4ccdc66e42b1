package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.Burst;
import dev.karakuri.particles.EffectEmitter;
import dev.karakuri.particles.Impact;
import dev.karakuri.particles.Trigger;
import dev.karakuri.particles.internal.emit.BirthSource;
import dev.karakuri.particles.internal.emit.EmitterTransform;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.math.PackedColors;
import dev.karakuri.particles.internal.plan.Channels;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import dev.karakuri.particles.internal.plan.Quantities;
import java.util.List;
import org.joml.Vector3fc;

/** Turns what happens to an emitter's particles into events for its sub-emitters. */
final class SubEmitterTriggers {
    private final EmitterSimulation parent;
    private final EmitterSimulation[] children;
    private final PageScratch scratch;
    private final BirthSource source = new BirthSource();
    private final boolean leavesTrails;

    SubEmitterTriggers(EmitterSimulation parent, List<EmitterSimulation> children) {
        this.parent = parent;
        this.children = children.toArray(EmitterSimulation[]::new);
        scratch = new PageScratch(parent.pages.page(0)[0].length);
        leavesTrails = children.stream().anyMatch(child -> child.plan.emitter.trigger() == Trigger.LIFE);
    }

    boolean leavesTrails() {
        return leavesTrails;
    }

    /** Fires the bursts of the sub-emitters that wait for {@code trigger}. */
    void fire(Trigger trigger, float[][] page, int i, long moment) {
        for (EmitterSimulation child : children) {
            EffectEmitter emitter = child.plan.emitter;
            if (emitter.trigger() != trigger) {
                continue;
            }
            describe(child, page, i, moment);
            if (trigger == Trigger.COLLISION) {
                noteSurface(page, i);
            }
            long key = child.familyKey(source.parentId);
            float delay = Quantities.at(emitter.delay(), HashRandom.Use.DELAY.roll(key), 0);
            for (int index = 0; index < emitter.bursts().size(); index++) {
                Burst burst = emitter.bursts().get(index);
                int count = Quantities.count(burst, HashRandom.child(HashRandom.Use.BURST.roll(key, index), moment));
                child.expect(moment + Clock.moments((double) delay + burst.seconds()), index, count, source);
            }
        }
    }

    /** Leaves what a particle's trails give birth to after the moment {@code after}, up to {@code until}. */
    void trail(float[][] page, int i, long after, long until) {
        long birth = parent.epoch() + (long) page[Channels.BIRTH][i];
        long last = Math.min(until, parent.epoch() + (long) page[Channels.DEATH][i] - 1);
        for (EmitterSimulation child : children) {
            EffectEmitter emitter = child.plan.emitter;
            if (emitter.trigger() != Trigger.LIFE) {
                continue;
            }
            long key = child.familyKey((int) page[parent.plan.idChannel][i]);
            float rate = Quantities.at(emitter.rate(), HashRandom.Use.RATE.roll(key), 0);
            if (rate <= 0) {
                continue;
            }
            double interval = Clock.MOMENTS_PER_SECOND / (double) rate;
            long first = birth + Clock.moments(Quantities.at(emitter.delay(), HashRandom.Use.DELAY.roll(key), 0));
            for (long n = Math.max(0, (long) ((after - first) / interval)); first + n * interval < last + 0.5; n++) {
                long moment = first + Math.round(n * interval);
                if (moment > after) {
                    describe(child, page, i, moment);
                    child.expect(moment, 0, 1, source);
                }
            }
        }
    }

    /** An emitter's own plane counts as a collider, and only the ground has no normal. */
    private void noteSurface(float[][] page, int i) {
        Impact impact = parent.plan.emitter.impact();
        Vector3fc plane = impact == null ? null : impact.normal();
        if (Channels.read(page, parent.plan.normalChannel, i, source.normal).lengthSquared() == 0 && plane != null) {
            plane.normalize(source.normal);
        }
        if (parent.plan.emitter.isLocal()) {
            parent.path.to.turn(source.normal);
        }
    }

    private void describe(EmitterSimulation child, float[][] page, int i, long moment) {
        EmitterPlan plan = parent.plan;
        EmitterTransform transform = parent.transformAt((double) moment);
        parent.locate(page, i, i + 1, moment, transform, scratch);
        Trajectories.velocities(plan, page, i, i + 1, transform, scratch);
        source.position.set(scratch.position[0][i], scratch.position[1][i], scratch.position[2][i]);
        source.velocity.set(scratch.velocity[0][i], scratch.velocity[1][i], scratch.velocity[2][i]);
        if (plan.emitter.isLocal() && !child.plan.emitter.isLocal()) {
            EmitterTransform world = child.transformAt((double) moment);
            world.place(source.position);
            world.turn(source.velocity).mul(world.scale).add(child.path.velocity);
        }
        source.normal.zero();
        source.progress = scratch.progress[i];
        source.parentId = (int) page[plan.idChannel][i];
        source.tint = plan.appearance.tintChannel == Channels.NONE
                ? PackedColors.RGB
                : (int) page[plan.appearance.tintChannel][i];
    }
}
