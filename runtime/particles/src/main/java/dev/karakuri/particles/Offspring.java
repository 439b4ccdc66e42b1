package dev.karakuri.particles;

import java.util.List;

/** Turns what happens to an emitter's particles into events for its sub-emitters. */
final class Offspring {
    private final Swarm parent;
    private final Swarm[] children;
    private final Scratch scratch;
    private final Source source = new Source();
    private final boolean leavesTrails;

    Offspring(Swarm parent, List<Swarm> children) {
        this.parent = parent;
        this.children = children.toArray(Swarm[]::new);
        scratch = new Scratch(parent.store.page(0)[0].length);
        leavesTrails = children.stream().anyMatch(child -> child.plan.emitter.trigger() == Trigger.LIFE);
    }

    boolean leavesTrails() {
        return leavesTrails;
    }

    /** Fires the bursts of the sub-emitters that wait for {@code trigger}. */
    void fire(Trigger trigger, float[][] page, int i, long moment) {
        for (Swarm child : children) {
            EffectEmitter emitter = child.plan.emitter;
            if (emitter.trigger() != trigger) {
                continue;
            }
            describe(child, page, i, moment);
            long key = child.familyKey(source.parentId);
            float delay = emitter.delay().at(Dice.Use.DELAY.roll(key), 0);
            for (int index = 0; index < emitter.bursts().size(); index++) {
                Burst burst = emitter.bursts().get(index);
                int count = burst.count(Dice.child(Dice.Use.BURST.roll(key, index), moment));
                child.expect(moment + Clock.moments((double) delay + burst.seconds()), index, count, source);
            }
        }
    }

    /** Leaves what a particle's trails give birth to after the moment {@code after}, up to {@code until}. */
    void trail(float[][] page, int i, long after, long until) {
        long birth = parent.epoch() + (long) page[Channels.BIRTH][i];
        long last = Math.min(until, parent.epoch() + (long) page[Channels.DEATH][i] - 1);
        for (Swarm child : children) {
            EffectEmitter emitter = child.plan.emitter;
            if (emitter.trigger() != Trigger.LIFE) {
                continue;
            }
            long key = child.familyKey((int) page[parent.plan.idChannel][i]);
            float rate = emitter.rate().at(Dice.Use.RATE.roll(key), 0);
            if (rate <= 0) {
                continue;
            }
            double interval = Clock.MOMENTS_PER_SECOND / (double) rate;
            long first = birth + Clock.moments(emitter.delay().at(Dice.Use.DELAY.roll(key), 0));
            for (long n = Math.max(0, (long) ((after - first) / interval)); first + n * interval < last + 0.5; n++) {
                long moment = first + Math.round(n * interval);
                if (moment > after) {
                    describe(child, page, i, moment);
                    child.expect(moment, 0, 1, source);
                }
            }
        }
    }

    private void describe(Swarm child, float[][] page, int i, long moment) {
        Plan plan = parent.plan;
        Stance stance = parent.stanceAt((double) moment);
        parent.locate(page, i, i + 1, moment, stance, scratch);
        Paths.velocities(plan, page, i, i + 1, stance, scratch);
        source.position.set(scratch.position[0][i], scratch.position[1][i], scratch.position[2][i]);
        source.velocity.set(scratch.velocity[0][i], scratch.velocity[1][i], scratch.velocity[2][i]);
        if (plan.emitter.isLocal() && !child.plan.emitter.isLocal()) {
            Stance world = child.stanceAt((double) moment);
            world.place(source.position);
            world.turn(source.velocity).mul(world.scale).add(child.sweep.velocity);
        }
        source.progress = scratch.progress[i];
        source.parentId = (int) page[plan.idChannel][i];
        source.tint = plan.looks.tintChannel == Channels.NONE ? Colors.RGB : (int) page[plan.looks.tintChannel][i];
    }
}
