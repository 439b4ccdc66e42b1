package dev.karakuri.animation.internal.skeleton;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Affines;
import dev.karakuri.animation.internal.math.Transforms;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Quaternionf;
import org.jspecify.annotations.Nullable;

/**
 * One puppet's bones, from local transforms to model space. While a pose is being solved, only the transforms that IK
 * asks for are computed; one pass over all bones ends it, and a second if there is scale.
 */
public final class PosedSkeleton {
    /** Each bone's offset from its rest position and its rotation, relative to its parent, with IK. */
    public final float[] local;

    /** Each bone in model space, and after them the identity, which stands in for a missing parent. */
    public final float[] world;

    /** Three factors a bone, along its own axes, or null for a rigid pose. Appends and IK do not see them. */
    public float @Nullable [] scales;

    /** With {@link #scales}, each bone in model space as one of {@link Affines}. */
    public float[] affine = {};

    private final PackedSkeleton rig;
    private final Quaternionf rotation = new Quaternionf();
    private final Matrix3f linear = new Matrix3f();

    /** When each transform in {@link #world} was computed, or 0; it is current if later than its parent's. */
    private final int[] stamps;

    private final int[] path;
    private final float[] scratch = new float[2 * SIZE];
    private int clock;

    public PosedSkeleton(PackedSkeleton rig) {
        this.rig = rig;
        local = Transforms.identities(rig.boneCount);
        world = Transforms.identities(rig.boneCount + 1);
        stamps = new int[rig.boneCount];
        path = new int[rig.boneCount];
    }

    /** Starts again from keyed transforms. */
    public void start(float[] keyed) {
        System.arraycopy(keyed, 0, local, 0, local.length);
        if (clock > 0) {
            Arrays.fill(stamps, 0);
            clock = 0;
        }
    }

    /** Brings all of {@link #world} up to date. */
    public void finish() {
        for (int bone : rig.breadthFirst) {
            place(bone);
        }
        if (scales != null) {
            stretch(scales);
        }
    }

    /** Notes that a bone's local transform has been written. */
    public void changed(int bone) {
        stamps[bone] = 0;
    }

    /** Brings one bone of {@link #world} up to date, and returns its offset there. */
    public int refresh(int bone) {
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

    public int refreshParent(int bone) {
        return rig.parents[bone] < 0 ? parentOffset(bone) : refresh(rig.parents[bone]);
    }

    /** Where {@link #world} holds a bone's parent. */
    public int parentOffset(int bone) {
        int parent = rig.parents[bone];
        return (parent < 0 ? rig.boneCount : parent) * SIZE;
    }

    /** Computes a bone's transform in model space from its parent's, as that stands. */
    public void place(int bone) {
        int at = bone * SIZE;
        int parent = parentOffset(bone);
        float[] offsets = rig.restOffsets;
        Transforms.multiply(
                world,
                parent,
                offsets[3 * bone] + local[at],
                offsets[3 * bone + 1] + local[at + 1],
                offsets[3 * bone + 2] + local[at + 2],
                local,
                world,
                at);
    }

    /** Sets {@code dest} to what a bone takes from its append source as that stands now. */
    public void appended(int bone, float[] dest) {
        BoneSpec.Append data = rig.bones[bone].append();
        int source = data.source();
        if (data.local()) {
            Transforms.copy(world, refresh(source), scratch, SIZE);
            for (int axis = 0; axis < 3; axis++) {
                scratch[SIZE + axis] -= rig.restPositions[3 * source + axis];
            }
            Transforms.scale(scratch, SIZE, data.ratio(), dest, 0);
        } else {
            Transforms.scale(local, source * SIZE, data.ratio(), dest, 0);
        }
        if (!data.translation()) {
            dest[0] = dest[1] = dest[2] = 0;
        }
        if (!data.rotation()) {
            Transforms.setRotation(0, 0, 0, 1, dest, 0);
        }
    }

    private void stretch(float[] factors) {
        RestFrames frames = rig.frames();
        if (affine.length == 0) {
            affine = new float[(rig.boneCount + 1) * Affines.WIDTH];
            Affines.setRigid(Transforms.IDENTITY, 0, affine, rig.boneCount * Affines.WIDTH);
        }
        for (int bone : rig.order) {
            int at = bone * SIZE;
            Affines.setLinear(
                    frames.localLinear(bone, Transforms.rotation(local, at, rotation), factors, linear), scratch, 0);
            for (int axis = 0; axis < 3; axis++) {
                scratch[4 * axis + 3] = rig.restOffsets[3 * bone + axis] + local[at + axis];
            }
            Affines.multiply(
                    affine, parentOffset(bone) / SIZE * Affines.WIDTH, scratch, 0, affine, bone * Affines.WIDTH);
            for (int axis = 0; axis < 3; axis++) {
                world[at + axis] = affine[bone * Affines.WIDTH + 4 * axis + 3];
            }
        }
    }
}
