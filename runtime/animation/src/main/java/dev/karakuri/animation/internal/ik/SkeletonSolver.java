package dev.karakuri.animation.internal.ik;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Bends one puppet's skeleton from a blended pose, by the steps of its {@link SolvePlan}. */
public final class SkeletonSolver {
    /** Chains that need not be solved while physics drives every bone that it can. */
    public final boolean[] skippedChains;

    private final SolvePlan plan;
    private final PosedSkeleton skeleton;
    private final float[] local;
    private final CcdSolver ccd;
    private final HingeLegSolver legSolver;

    /** As {@link #local}, without IK. */
    private final float[] unbent;

    private final float[] scratch = new float[SIZE];
    private final Quaternionf rotation = new Quaternionf();
    private final Quaternionf planted = new Quaternionf();
    private final Vector3f vector = new Vector3f();

    public SkeletonSolver(PackedSkeleton rig, SolvePlan plan, PosedSkeleton skeleton) {
        this.plan = plan;
        this.skeleton = skeleton;
        local = skeleton.local;
        unbent = new float[plan.steps.length == 0 ? 0 : local.length];
        skippedChains = new boolean[plan.chains.length];
        ccd = new CcdSolver(rig, plan.chains, skeleton);
        legSolver = new HingeLegSolver(rig);
    }

    /** Starts the skeleton again from a pose. */
    public void solveBeforePhysics(PoseBuffer pose) {
        skeleton.start(pose.bones);
        skeleton.scales = pose.scalesIfAny();
        System.arraycopy(pose.bones, 0, unbent, 0, unbent.length);
        run(0, plan.firstStepAfterPhysics, pose);
        for (NodeConstraint constraint : plan.constraints) {
            constraint.apply(skeleton, rotation, vector);
        }
    }

    public void solveAfterPhysics(PoseBuffer pose) {
        run(plan.firstStepAfterPhysics, plan.steps.length, pose);
    }

    private void run(int from, int to, PoseBuffer pose) {
        for (int i = from; i < to; i++) {
            int step = plan.steps[i];
            if (step >= 0) {
                append(step);
            } else if (pose.ikWeights[~step] > 0 && (pose.switchesPhysics || !skippedChains[~step])) {
                bend(~step, pose);
            }
        }
    }

    private void append(int bone) {
        int at = bone * SIZE;
        skeleton.appended(bone, scratch);
        for (int axis = 0; axis < 3; axis++) {
            local[at + axis] += scratch[axis];
        }
        Transforms.multiplyRotations(local, at, scratch, 0, local, at);
        Transforms.normalize(local, at);
        Transforms.copy(local, at, unbent, at);
        skeleton.changed(bone);
    }

    private void bend(int index, PoseBuffer pose) {
        PackedChain chain = plan.chains[index];
        for (int link : chain.links) {
            Transforms.copy(unbent, link * SIZE, local, link * SIZE);
            skeleton.changed(link);
        }
        if (chain.links.length == 1) {
            levelFoot(chain.links[0], pose.footholds);
        }
        ccd.solve(chain);
        for (int link : chain.links) {
            Transforms.normalize(local, link * SIZE);
            skeleton.changed(link);
        }
        if (pose.footholds[index * SIZE] > 0 && HingeLegSolver.suits(chain)) {
            legSolver.finish(chain, skeleton);
        }
        // A weight below 1 occurs in a cross-fade between motions with and without IK.
        float weight = pose.ikWeights[index];
        if (weight < 1) {
            for (int link : chain.links) {
                Transforms.slerp(unbent, link * SIZE, local, link * SIZE, weight, local, link * SIZE);
                skeleton.changed(link);
            }
        }
    }

    /** A toe's chain only aims the foot, which would roll with the shin. So a planted ankle starts as its foothold. */
    private void levelFoot(int ankle, float[] footholds) {
        for (int leg = 0; leg < plan.chains.length; leg++) {
            float weight = footholds[leg * SIZE];
            if (weight > 0 && plan.chains[leg].effector == ankle) {
                Transforms.rotation(skeleton.world, skeleton.refreshParent(ankle), rotation);
                rotation.conjugate().mul(Transforms.rotation(footholds, leg * SIZE, planted));
                if (weight < 1) {
                    Transforms.setRotation(rotation, scratch, 0);
                    Transforms.slerp(local, ankle * SIZE, scratch, 0, weight, local, ankle * SIZE);
                } else {
                    Transforms.setRotation(rotation, local, ankle * SIZE);
                }
                skeleton.changed(ankle);
            }
        }
    }
}
