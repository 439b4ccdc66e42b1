package dev.karakuri.animation.internal.ik;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.Objects;

/** Cyclic coordinate descent with MikuMikuDance's step limits and hinge rules. Holds only scratch space. */
final class CcdSolver {
    static final float REACHED_SQUARED = 1e-8f;
    static final float ALIGNED_SQUARED = 1e-8f;

    private final PosedSkeleton skeleton;
    private final float[] local;
    private final float[] restOffsets;

    /** For each link, the goal relative to it, in the axes of its parent. */
    private final float[] goals;

    private final CcdLegSolver legSolver;
    private final float[] leg = new float[9];
    private final float[] point = new float[3];
    private final float[] scratch = new float[SIZE];

    CcdSolver(PackedSkeleton rig, PackedChain[] chains, PosedSkeleton skeleton) {
        this.skeleton = skeleton;
        local = skeleton.local;
        restOffsets = rig.restOffsets;
        legSolver = new CcdLegSolver(local);
        int longest = 0;
        for (PackedChain chain : chains) {
            longest = Math.max(longest, chain.links.length);
        }
        goals = new float[3 * longest];
    }

    /** Turns the links' local rotations. */
    void solve(PackedChain chain) {
        if (chain.links.length == 0) {
            return;
        }
        int goal = skeleton.refresh(chain.goal);
        float[] world = skeleton.world;
        if (chain.unbroken) {
            solveInParentSpace(chain, world[goal], world[goal + 1], world[goal + 2]);
        } else {
            solveInModelSpace(chain, world[goal], world[goal + 1], world[goal + 2]);
        }
    }

    /**
     * Each round carries the goal down the chain and the effector up it, so that no transform in model space is needed.
     * The goal stays valid for a link because the links above it turn later in the round.
     */
    private void solveInParentSpace(PackedChain chain, float goalX, float goalY, float goalZ) {
        int[] links = chain.links;
        int top = links.length - 1;
        relativeTo(links[top], goalX, goalY, goalZ, goals, 3 * top);
        int effector = chain.effector;
        for (int round = 0; round < chain.rounds; round++) {
            if (legSolver.canTakeOver(chain)) {
                finishLeg(chain, round);
                return;
            }
            for (int i = top; i > 0; i--) {
                Transforms.rotate(
                        local, links[i] * SIZE, -1, goals[3 * i], goals[3 * i + 1], goals[3 * i + 2], goals, 3 * i - 3);
                for (int axis = 0; axis < 3; axis++) {
                    goals[3 * i - 3 + axis] -= offset(links[i - 1], axis);
                }
            }
            float x = offset(effector, 0);
            float y = offset(effector, 1);
            float z = offset(effector, 2);
            boolean turned = false;
            for (int i = 0; ; i++) {
                int link = links[i];
                Transforms.rotate(local, link * SIZE, 1, x, y, z, point, 0);
                if (turn(chain, i, round, goals[3 * i], goals[3 * i + 1], goals[3 * i + 2])) {
                    turned = true;
                    Transforms.rotate(local, link * SIZE, 1, x, y, z, point, 0);
                }
                if (i == top) {
                    break;
                }
                x = point[0] + offset(link, 0);
                y = point[1] + offset(link, 1);
                z = point[2] + offset(link, 2);
            }
            if (!turned || reached(point, 0, goals[3 * top], goals[3 * top + 1], goals[3 * top + 2])) {
                return;
            }
        }
    }

    private void finishLeg(PackedChain chain, int round) {
        Transforms.rotate(local, chain.links[1] * SIZE, -1, goals[3], goals[4], goals[5], leg, 0);
        for (int axis = 0; axis < 3; axis++) {
            leg[3 + axis] = offset(chain.links[0], axis);
            leg[6 + axis] = offset(chain.effector, axis);
        }
        legSolver.run(chain, Objects.requireNonNull(chain.limits[0]), round, leg);
    }

    private void solveInModelSpace(PackedChain chain, float goalX, float goalY, float goalZ) {
        float[] world = skeleton.world;
        for (int round = 0; round < chain.rounds; round++) {
            boolean turned = false;
            for (int i = 0; i < chain.links.length; i++) {
                int link = chain.links[i];
                int effector = skeleton.refresh(chain.effector);
                relativeTo(link, world[effector], world[effector + 1], world[effector + 2], point, 0);
                relativeTo(link, goalX, goalY, goalZ, goals, 0);
                if (turn(chain, i, round, goals[0], goals[1], goals[2])) {
                    turned = true;
                    skeleton.changed(link);
                }
            }
            if (!turned || reached(world, skeleton.refresh(chain.effector), goalX, goalY, goalZ)) {
                return;
            }
        }
    }

    /**
     * Turns one link so that the effector, which {@link #point} holds, swings towards the goal. Both are relative to
     * the link, in the axes of its parent. Returns false if the link was skipped.
     */
    private boolean turn(PackedChain chain, int index, int round, float goalX, float goalY, float goalZ) {
        LinkLimits limits = chain.limits[index];
        float x = point[0];
        float y = point[1];
        float z = point[2];
        float axisX = y * goalZ - z * goalY;
        float axisY = z * goalX - x * goalZ;
        float axisZ = x * goalY - y * goalX;
        float crossSquared = axisX * axisX + axisY * axisY + axisZ * axisZ;
        float lengthsSquared = (x * x + y * y + z * z) * (goalX * goalX + goalY * goalY + goalZ * goalZ);
        if (!(crossSquared > ALIGNED_SQUARED * lengthsSquared) || (limits != null && limits.locked)) {
            return false;
        }

        // The shortest arc is the quaternion (cross, |a| |b| + dot), normalised.
        float w = (float) Math.sqrt(lengthsSquared) + (x * goalX + y * goalY + z * goalZ);
        float scale = 1 / (float) Math.sqrt(crossSquared + w * w);
        w *= scale;
        if (w < chain.stepCosines[index]) {
            w = chain.stepCosines[index];
            scale = chain.stepSines[index] / (float) Math.sqrt(crossSquared);
        }
        Transforms.setRotation(axisX * scale, axisY * scale, axisZ * scale, w, scratch, 0);
        boolean early = round < chain.rounds / 2;
        if (early && limits != null && limits.hinge != LinkLimits.NO_HINGE) {
            float sine = scale * (float) Math.sqrt(crossSquared);
            float alongHinge = scratch[3 + limits.hinge];
            Transforms.setRotation(0, 0, 0, w, scratch, 0);
            scratch[3 + limits.hinge] = alongHinge < 0 ? -sine : sine;
        }
        int at = chain.links[index] * SIZE;
        Transforms.multiplyRotations(scratch, 0, local, at, local, at);
        if (limits != null) {
            limits.apply(local, at, early, scratch);
        }
        return true;
    }

    private float offset(int bone, int axis) {
        return restOffsets[3 * bone + axis] + local[bone * SIZE + axis];
    }

    /** Brings a point of model space to a bone's origin and the axes of its parent. */
    private void relativeTo(int bone, float x, float y, float z, float[] dest, int to) {
        float[] world = skeleton.world;
        int parent = skeleton.refreshParent(bone);
        Transforms.rotate(world, parent, -1, x - world[parent], y - world[parent + 1], z - world[parent + 2], dest, to);
        for (int axis = 0; axis < 3; axis++) {
            dest[to + axis] -= offset(bone, axis);
        }
    }

    private static boolean reached(float[] effector, int at, float goalX, float goalY, float goalZ) {
        float x = effector[at] - goalX;
        float y = effector[at + 1] - goalY;
        float z = effector[at + 2] - goalZ;
        return x * x + y * y + z * z < REACHED_SQUARED;
    }
}
