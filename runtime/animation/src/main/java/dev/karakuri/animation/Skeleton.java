package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One puppet's bones: turns a blended pose into transforms in model space, with appends and IK. While a pose is being
 * solved, only the transforms that IK asks for are computed; one pass over all bones ends it.
 */
final class Skeleton {
    /** Each bone's offset from its rest position and its rotation, relative to its parent, with IK. */
    final float[] local;

    /** Each bone in model space, and after them the identity, which stands in for a missing parent. */
    final float[] world;

    /** Chains that need not be solved. */
    final boolean[] skippedChains;

    /** Whether {@link #skippedChains} counts for this pose. */
    boolean skipping;

    /** What plants the feet on uneven ground, if anything does. */
    @Nullable
    Footing footing;

    private final Rig rig;

    private final IkSolver solver;

    /** As {@link #local}, without IK. */
    private final float[] unbent;

    /** When each transform in {@link #world} was computed, or 0; it is current if later than its parent's. */
    private final int[] stamps;

    private final int[] path;
    private final float[] scratch = new float[2 * SIZE];
    private int clock;

    Skeleton(Rig rig) {
        this.rig = rig;
        local = Transforms.identities(rig.boneCount);
        unbent = local.clone();
        world = Transforms.identities(rig.boneCount + 1);
        stamps = new int[rig.boneCount];
        path = new int[rig.boneCount];
        skippedChains = new boolean[rig.chains.length];
        solver = new IkSolver(rig, this, local);
    }

    /** Starts again from keyed transforms. */
    void start(float[] keyed) {
        System.arraycopy(keyed, 0, local, 0, local.length);
        System.arraycopy(keyed, 0, unbent, 0, local.length);
        Arrays.fill(stamps, 0);
        clock = 0;
    }

    void solveBeforePhysics(float[] ikWeights) {
        run(0, rig.firstStepAfterPhysics, ikWeights);
    }

    void solveAfterPhysics(float[] ikWeights) {
        run(rig.firstStepAfterPhysics, rig.steps.length, ikWeights);
    }

    /** Brings all of {@link #world} up to date. */
    void finish() {
        for (int bone : rig.order) {
            place(bone);
        }
    }

    /** Notes that a bone's local transform has been written. */
    void changed(int bone) {
        stamps[bone] = 0;
    }

    /** Brings one bone of {@link #world} up to date, and returns its offset there. */
    int refresh(int bone) {
        int depth = 0;
        for (int above = bone; above >= 0; above = rig.parents[above]) {
            path[depth++] = above;
        }
        int parentStamp = 0;
        while (depth > 0) {
            int next = path[--depth];
            if (stamps[next] <= parentStamp) {
                place(next);
                stamps[next] = ++clock;
            }
            parentStamp = stamps[next];
        }
        return bone * SIZE;
    }

    int refreshParent(int bone) {
        return rig.parents[bone] < 0 ? parentOffset(bone) : refresh(rig.parents[bone]);
    }

    /** Where {@link #world} holds a bone's parent. */
    int parentOffset(int bone) {
        int parent = rig.parents[bone];
        return (parent < 0 ? rig.boneCount : parent) * SIZE;
    }

    /** Computes a bone's transform in model space from its parent's, as that stands. */
    void place(int bone) {
        int at = bone * SIZE;
        int parent = parentOffset(bone);
        float x = rig.restOffsets[3 * bone] + local[at];
        float y = rig.restOffsets[3 * bone + 1] + local[at + 1];
        float z = rig.restOffsets[3 * bone + 2] + local[at + 2];
        Transforms.transformPoint(world, parent, x, y, z, world, at);
        Transforms.multiplyRotations(world, parent, local, at, world, at);
    }

    /** Sets {@code dest} to what a bone takes from its append source as that stands now. */
    void appended(int bone, float[] dest) {
        Bone data = rig.bones[bone];
        int source = data.appendSource();
        if (data.appendsLocally()) {
            Transforms.copy(world, refresh(source), scratch, SIZE);
            for (int axis = 0; axis < 3; axis++) {
                scratch[SIZE + axis] -= rig.restPositions[3 * source + axis];
            }
            Transforms.scale(scratch, SIZE, data.appendRatio(), dest, 0);
        } else {
            Transforms.scale(local, source * SIZE, data.appendRatio(), dest, 0);
        }
        if (!data.appendsTranslation()) {
            dest[0] = dest[1] = dest[2] = 0;
        }
        if (!data.appendsRotation()) {
            Transforms.setRotation(0, 0, 0, 1, dest, 0);
        }
    }

    private void run(int from, int to, float[] ikWeights) {
        for (int i = from; i < to; i++) {
            int step = rig.steps[i];
            if (step >= 0) {
                append(step);
            } else if (ikWeights[~step] > 0 && !(skipping && skippedChains[~step])) {
                bend(rig.chains[~step], ikWeights[~step]);
            }
        }
    }

    private void append(int bone) {
        int at = bone * SIZE;
        appended(bone, scratch);
        for (int axis = 0; axis < 3; axis++) {
            local[at + axis] += scratch[axis];
        }
        Transforms.multiplyRotations(local, at, scratch, 0, local, at);
        Transforms.normalize(local, at);
        Transforms.copy(local, at, unbent, at);
        changed(bone);
    }

    /** A weight below 1 occurs in a cross-fade between motions with and without IK. */
    private void bend(PackedChain chain, float weight) {
        for (int link : chain.links) {
            Transforms.copy(unbent, link * SIZE, local, link * SIZE);
            changed(link);
        }
        if (footing != null) {
            footing.beforeSolving(chain, this);
        }
        solver.solve(chain);
        for (int link : chain.links) {
            Transforms.normalize(local, link * SIZE);
            changed(link);
        }
        if (footing != null) {
            footing.afterSolving(chain, this);
        }
        if (weight < 1) {
            for (int link : chain.links) {
                Transforms.slerp(unbent, link * SIZE, local, link * SIZE, weight, local, link * SIZE);
                changed(link);
            }
        }
    }
}
