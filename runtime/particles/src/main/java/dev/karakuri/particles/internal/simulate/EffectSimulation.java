package dev.karakuri.particles.internal.simulate;

import dev.karakuri.particles.internal.emit.EmitterPath;
import dev.karakuri.particles.internal.math.Clock;
import dev.karakuri.particles.internal.math.HashRandom;
import dev.karakuri.particles.internal.plan.EffectPlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The emitters of one instance, which advance together so that parents come before their children in each slice. */
public final class EffectSimulation {

    private static final long NOT_STARTED = -1;

    public final EmitterSimulation[] emitters;
    public final EmitterPath path;
    public final Surroundings surroundings = new Surroundings();

    private final EffectPlan plan;
    private final int slice;
    private long moment = NOT_STARTED;

    public EffectSimulation(EffectPlan plan) {
        this.plan = plan;
        path = new EmitterPath(plan);
        emitters = new EmitterSimulation[plan.emitters.length];
        Arrays.setAll(emitters, i -> new EmitterSimulation(plan.emitters[i], path, surroundings));
        boolean shortSlices = false;
        for (int parent = 0; parent < emitters.length; parent++) {
            List<EmitterSimulation> children = new ArrayList<>();
            for (int child = parent + 1; child < emitters.length; child++) {
                if (plan.parents[child] == parent) {
                    children.add(emitters[child]);
                }
            }
            emitters[parent].adopt(children);
            shortSlices |= plan.emitters[parent].ticked || !children.isEmpty();
        }
        slice = shortSlices ? Clock.TICK : EmitterSimulation.LONG_SLICE;
    }

    public boolean isStarted() {
        return moment != NOT_STARTED;
    }

    /** The present, counted from the start of the prewarm. */
    public long moment() {
        return moment;
    }

    /** Forgets all that has been played. */
    public void rewind() {
        moment = NOT_STARTED;
    }

    /** Plays the prewarm, up to time 0. */
    public void start(long seed) {
        path.restart();
        for (int i = 0; i < emitters.length; i++) {
            emitters[i].restart(HashRandom.child(HashRandom.mix(seed), i));
            emitters[i].skipUntil(plan.replay.firstPrewarmBirth(i));
        }
        advance(0);
        advance(plan.prewarm);
    }

    /** Plays on to a time, while the instance moves to where it was last put. */
    public void playTo(double seconds) {
        long target = Clock.moments(seconds) + plan.prewarm;
        if (isStarted() && target > moment) {
            path.begin(moment, target);
            advance(target);
            path.end();
        }
    }

    public void stop() {
        for (EmitterSimulation emitter : emitters) {
            emitter.stop();
        }
    }

    /** Sets the share of the births to come that are made, in the emitters that may be thinned. */
    public void setDensity(float density) {
        for (int i = 0; i < emitters.length; i++) {
            emitters[i].density = plan.demand.thins[i] ? density : 1;
        }
    }

    /** Whether playing it calls a game's code whose answers may change with time. */
    public boolean asksCaller() {
        for (EmitterSimulation emitter : emitters) {
            if (emitter.initializer.hasCallersShape()) {
                return true;
            }
        }
        return !surroundings.colliders.isEmpty();
    }

    public boolean isFinished() {
        for (EmitterSimulation emitter : emitters) {
            if (!emitter.isFinished()) {
                return false;
            }
        }
        return true;
    }

    /** The last whole slice, within the epoch, up to which no emitter has anything to show. */
    private long endOfEmptiness() {
        long until = (Math.floorDiv(moment, Clock.EPOCH) + 1) * Clock.EPOCH;
        for (EmitterSimulation emitter : emitters) {
            until = Math.min(until, emitter.emptyUntil() - 1);
        }
        return Math.floorDiv(until, slice) * slice;
    }

    private void advance(long target) {
        for (int i = 0; i < emitters.length; i++) {
            emitters[i].skipUntil(plan.replay.firstBirthSeenAt(i, target));
        }
        while (moment < target) {
            long end = Math.min(target, Math.max((Math.floorDiv(moment, slice) + 1) * slice, endOfEmptiness()));
            for (EmitterSimulation emitter : emitters) {
                emitter.advance(moment, end);
            }
            moment = end < target && isFinished() ? target : end;
        }
    }
}
