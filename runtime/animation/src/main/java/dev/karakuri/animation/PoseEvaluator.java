package dev.karakuri.animation;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.ik.SkeletonSolver;
import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import dev.karakuri.animation.internal.skeleton.RootPlacement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A puppet's pose as a function of time: layers, then values set from code, fixed axes, bone morphs, modifiers, and the
 * appends and IK that come before physics. It carries nothing from one pose to the next, so physics can ask for any
 * time.
 */
final class PoseEvaluator {
    final List<MotionLayer> layers = new ArrayList<>();
    final List<PuppetBone> heldBones = new ArrayList<>();
    final List<PuppetMorph> heldMorphs = new ArrayList<>();
    final List<PoseModifier> beforeIk = new ArrayList<>();
    final List<PoseModifier> afterIk = new ArrayList<>();
    final List<PoseModifier> eachTick = new ArrayList<>();
    final PoseBuffer pose;
    final PosedSkeleton skeleton;
    final SkeletonSolver solver;

    /** The morph weights once expressions, groups and flips have passed theirs on. */
    final float[] expandedMorphs;

    /** Counts the poses that have been shown. */
    long revision;

    DetailPlan detail;

    @Nullable
    FootPlanter feet;

    @Nullable
    LookAtSolver gaze;

    private final CharacterModel model;
    private final boolean solveIk;

    /** What sources and modifiers see of {@link #pose}. */
    private final Pose view;

    /** Poses for layers to blend in, each made when it is first needed. */
    private final @Nullable Pose[] spares = new Pose[3];

    private final float[] scratch = new float[SIZE];
    private boolean busy;

    PoseEvaluator(CharacterModel model, boolean solveIk) {
        this.model = model;
        this.solveIk = solveIk;
        view = Pose.of(model);
        pose = view.buffer;
        detail = new DetailPlan(model, DetailLevel.FULL, pose.placement.position);
        skeleton = new PosedSkeleton(model.rig);
        solver = new SkeletonSolver(model.rig, model.solvePlan, skeleton);
        expandedMorphs = new float[model.morphs().size()];
    }

    /** One of three poses that a layer may use as it likes. */
    Pose spare(int index) {
        Pose spare = spares[index];
        if (spare == null) {
            spare = Pose.of(model);
            spares[index] = spare;
        }
        spare.buffer.placement = pose.placement;
        spare.buffer.skipped = pose.skipped;
        return spare;
    }

    List<PoseModifier> modifiers(PoseModifier.Stage stage) {
        return switch (stage) {
            case BEFORE_IK -> beforeIk;
            case AFTER_IK -> afterIk;
            case EACH_TICK -> eachTick;
        };
    }

    /** Refuses a call from one of the puppet's own sources or modifiers, which could only loop. */
    void requireIdle() {
        if (busy) {
            throw new IllegalStateException(
                    "a source or a modifier called its own puppet; use the pose that it is given");
        }
    }

    void poseBeforePhysics(double clock, RootPlacement placement) {
        busy = true;
        try {
            pose.placement = placement;
            blend(clock);
            modifyKeyed(clock);
            solver.solveBeforePhysics(pose);
            modifySolved(afterIk, clock);
        } finally {
            busy = false;
        }
    }

    void poseAfterPhysics() {
        solver.solveAfterPhysics(pose);
    }

    /** Finishes the skeleton in the rest pose. */
    void rest(RootPlacement placement) {
        pose.reset();
        pose.placement = placement;
        skeleton.start(pose.bones);
        skeleton.scales = pose.scalesIfAny();
        skeleton.finish();
    }

    /** Runs an engine's springs, if any, and then the tick modifiers on the pose. The skeleton stays as it is. */
    void runTick(double clock, PhysicsTick tick, @Nullable PoseModifier springs) {
        busy = true;
        view.tick = tick;
        try {
            if (springs != null) {
                springs.modify(clock, view);
            }
            run(eachTick, clock);
        } finally {
            view.tick = null;
            busy = false;
        }
    }

    /** Runs modifiers on the skeleton as it has been solved so far. It then needs finishing again. */
    void modifySolved(List<PoseModifier> modifiers, double clock) {
        if (!modifiers.isEmpty()) {
            System.arraycopy(skeleton.local, 0, pose.bones, 0, pose.bones.length);
            run(modifiers, clock);
            skeleton.start(pose.bones);
            skeleton.scales = pose.scalesIfAny();
            model.morphGraph.expand(pose.morphs, expandedMorphs);
        }
    }

    private void blend(double clock) {
        pose.reset();
        pose.skipped = detail.fingers;
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).apply(clock, view);
        }
        if (layers.size() > 1) {
            layers.get(0).keepOverRoot(clock, pose);
        }
        detail.simplify(pose);
        for (int i = 0; i < heldBones.size(); i++) {
            heldBones.get(i).applyTo(pose);
        }
        for (int i = 0; i < heldMorphs.size(); i++) {
            heldMorphs.get(i).applyTo(pose);
        }
        if (!solveIk) {
            Arrays.fill(pose.ikWeights, 0);
        }
        for (int bone : model.rig.fixedAxisBones) {
            turnAboutAxis(Objects.requireNonNull(model.rig.bones[bone].fixedAxis()), pose.bones, bone * SIZE);
        }
        model.morphGraph.expand(pose.morphs, expandedMorphs);
        model.morphGraph.moveBones(expandedMorphs, pose.bones, scratch);
    }

    private void modifyKeyed(double clock) {
        if (feet != null && solveIk && detail.level.reaches) {
            feet.modify(clock, view);
        }
        if (gaze != null && detail.level.reaches) {
            gaze.modify(clock, view);
        }
        run(beforeIk, clock);
        if (gaze != null || !beforeIk.isEmpty()) {
            model.morphGraph.expand(pose.morphs, expandedMorphs);
        }
    }

    private void run(List<PoseModifier> modifiers, double clock) {
        for (int i = 0; i < modifiers.size(); i++) {
            modifiers.get(i).modify(clock, view);
        }
    }

    /** Keeps a rotation's angle, and makes its axis the given one or the opposite, whichever is nearer. */
    private static void turnAboutAxis(Vector3fc axis, float[] bones, int at) {
        float x = bones[at + 3];
        float y = bones[at + 4];
        float z = bones[at + 5];
        float sine = (float) Math.sqrt(x * x + y * y + z * z);
        sine = axis.dot(x, y, z) < 0 ? -sine : sine;
        Transforms.setRotation(axis.x() * sine, axis.y() * sine, axis.z() * sine, bones[at + 6], bones, at);
    }
}
