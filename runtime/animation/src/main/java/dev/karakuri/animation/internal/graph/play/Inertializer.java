package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.internal.graph.clip.GroundMove;
import dev.karakuri.animation.internal.graph.plan.GraphPlan;
import java.util.ArrayList;
import java.util.List;

/**
 * A character's inertialized transitions. Each holds only the jump that it hides, and they add up, so one that
 * interrupts another needs to know nothing of it. For one thread.
 */
final class Inertializer {
    static final int CAPACITY = 4;

    /** Oldest first. */
    final List<Inertia> active = new ArrayList<>();

    private final List<Inertia> spare = new ArrayList<>();
    private final GraphPlan graph;
    private final GraphSampler sampler;
    private final RootMotionMixer rootMotion;
    private final PlayState before;
    private final GroundMove after = new GroundMove();

    /** Made when first needed. */
    private Pose[] poses = {};

    Inertializer(GraphPlan graph, GraphSampler sampler, RootMotionMixer rootMotion) {
        this.graph = graph;
        this.sampler = sampler;
        this.rootMotion = rootMotion;
        before = new PlayState(graph);
    }

    boolean makeRoom() {
        if (active.size() == CAPACITY) {
            dropFinished();
        }
        return active.size() < CAPACITY;
    }

    /** Hides the jump to the newest playhead of a layer, which was made {@code age} seconds ago. */
    void start(PlayState state, int layer, double seconds, double age) {
        Inertia inertia = spare.isEmpty() ? new Inertia(graph) : spare.remove(spare.size() - 1);
        inertia.frozen.copyFrom(state);
        inertia.layer = layer;
        inertia.seconds = seconds;
        inertia.age = age;
        measure(inertia);
        active.add(inertia);
    }

    void advance(double seconds, GroundMove travel) {
        for (int i = 0; i < active.size(); i++) {
            active.get(i).addTravel(seconds, travel);
            active.get(i).age += seconds;
        }
    }

    void apply(double offset, Pose pose) {
        for (int i = active.size() - 1; i >= 0; i--) {
            active.get(i).apply(offset, pose);
        }
    }

    void dropFinished() {
        for (int i = active.size() - 1; i >= 0; i--) {
            if (active.get(i).isOver()) {
                spare.add(active.remove(i));
            }
        }
    }

    void clear() {
        spare.addAll(active);
        active.clear();
    }

    private void measure(Inertia inertia) {
        if (poses.length == 0) {
            poses = new Pose[] {Pose.of(graph.rig().model), Pose.of(graph.rig().model), Pose.of(graph.rig().model)};
        }
        before.copyFrom(inertia.frozen);
        before.layers[inertia.layer].count--;
        for (FadeStack stack : before.layers) {
            stack.dropHidden();
        }
        double instant = RootMotionMixer.INSTANT;
        Pose shown = sample(before, 0, poses[0]);
        Pose next = sample(inertia.frozen, 0, poses[1]);
        inertia.offsets.set(shown, next);
        // One-sided differences of the second order, whose terms for the moment itself cancel.
        for (int steps = 1; steps <= 2; steps++) {
            float factor = (float) ((steps == 1 ? 2 : -0.5) / instant);
            inertia.offsets.addSpeed(shown, sample(inertia.frozen, steps * instant, poses[2]), factor);
            inertia.offsets.addSpeed(sample(before, -steps * instant, poses[2]), next, -factor);
        }
        rootMotion.velocity(before, true, inertia.velocity).add(rootMotion.velocity(inertia.frozen, false, after), -1);
    }

    private Pose sample(PlayState state, double offset, Pose dest) {
        sampler.sample(state, offset, dest.reset());
        return dest;
    }
}
