package dev.karakuri.animation.internal.skeleton;

import dev.karakuri.animation.internal.math.Transforms;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A model's skeleton, packed for posing. Arrays go by the model's own bone indices. */
public final class PackedSkeleton {
    public final int boneCount;
    public final int[] parents;

    /** The bones without a parent. */
    public final int[] roots;

    /** Three floats a bone: its rest position. */
    public final float[] restPositions;

    /** Three floats a bone: its rest position less its parent's. */
    public final float[] restOffsets;

    /** Every bone, each after its parent. */
    public final int[] order;

    /** Every bone, by its depth. Neighbours here seldom wait for each other, so the processor overlaps their work. */
    final int[] breadthFirst;

    /** An identity transform for each bone. */
    public final float[] restPose;

    public final int[] fixedAxisBones;
    public final BoneSpec[] bones;

    /** Whether it is a scene graph's, as against one of MikuMikuDance's. */
    public final boolean hasNodes;

    /** Three floats a bone: its scale at rest, which is 1 unless that hides it. Null where posing is rigid at rest. */
    final float @Nullable [] restScales;

    /** Made on first use where no bone is a node. A race only makes it twice. */
    private volatile @Nullable RestFrames frames;

    public PackedSkeleton(List<BoneSpec> specs) {
        bones = specs.toArray(new BoneSpec[0]);
        boneCount = bones.length;
        parents = specs.stream().mapToInt(BoneSpec::parent).toArray();
        order = visitingOrder();
        hasNodes = specs.stream().anyMatch(bone -> bone.node() != null);
        breadthFirst = byDepth();
        restPositions = new float[3 * boneCount];
        restOffsets = new float[3 * boneCount];
        for (int bone : order) {
            Transforms.setPosition(
                    hasNodes ? frames().position(bone) : bones[bone].position(), restPositions, 3 * bone);
            for (int axis = 0; axis < 3; axis++) {
                restOffsets[3 * bone + axis] = restPositions[3 * bone + axis]
                        - (parents[bone] < 0 ? 0 : restPositions[3 * parents[bone] + axis]);
            }
        }
        restPose = Transforms.identities(boneCount);
        restScales = hasNodes ? restScales() : null;
        roots = where(bone -> parents[bone] < 0);
        fixedAxisBones = where(bone -> bones[bone].fixedAxis() != null);
    }

    /** The bones' axes at rest. */
    public RestFrames frames() {
        RestFrames made = frames;
        if (made == null) {
            made = new RestFrames(bones, order);
            frames = made;
        }
        return made;
    }

    /** Whether {@code above} is the bone itself or one that it hangs from. */
    public boolean isAtOrBelow(int bone, int above) {
        int at = bone;
        while (at >= 0 && at != above) {
            at = parents[at];
        }
        return at >= 0;
    }

    /** Marks each bone that is marked already or lies below one that is. */
    public boolean[] withDescendants(boolean[] marked) {
        boolean[] result = marked.clone();
        for (int bone : order) {
            result[bone] |= parents[bone] >= 0 && result[parents[bone]];
        }
        return result;
    }

    /** The bones that pass a test, each after its parent. */
    public int[] inOrder(IntPredicate test) {
        return IntStream.of(order).filter(test).toArray();
    }

    private int[] byDepth() {
        long[] keys = new long[boneCount];
        for (int bone : order) {
            keys[bone] = (parents[bone] < 0 ? 0 : (keys[parents[bone]] >> 32) + 1) << 32 | bone;
        }
        Arrays.sort(keys);
        int[] bones = new int[boneCount];
        Arrays.setAll(bones, i -> (int) keys[i]);
        return bones;
    }

    private int[] where(IntPredicate test) {
        return IntStream.range(0, boneCount).filter(test).toArray();
    }

    private float @Nullable [] restScales() {
        float[] scales = new float[3 * boneCount];
        boolean needed = false;
        for (int bone = 0; bone < boneCount; bone++) {
            BoneSpec.Node node = bones[bone].node();
            for (int axis = 0; axis < 3; axis++) {
                scales[3 * bone + axis] = node == null
                        ? 1
                        : node.scale().get(axis) / frames().unitScale(bone).get(axis);
                needed |= scales[3 * bone + axis] != 1;
            }
            needed |= frames().shears(bone);
        }
        return needed ? scales : null;
    }

    /** By the after-physics flag, then layer, then index; a bone whose parent comes later waits for it. */
    private int[] visitingOrder() {
        int[] firstChild = new int[boneCount];
        int[] nextSibling = new int[boneCount];
        Arrays.fill(firstChild, -1);
        PriorityQueue<Integer> ready =
                new PriorityQueue<>(Comparator.<Integer, Boolean>comparing(bone -> bones[bone].afterPhysics())
                        .thenComparingInt(bone -> bones[bone].layer())
                        .thenComparingInt(bone -> bone));
        for (int bone = 0; bone < boneCount; bone++) {
            if (parents[bone] < 0) {
                ready.add(bone);
            } else {
                nextSibling[bone] = firstChild[parents[bone]];
                firstChild[parents[bone]] = bone;
            }
        }
        int[] result = new int[boneCount];
        for (int visit = 0; visit < boneCount; visit++) {
            result[visit] = ready.remove();
            for (int child = firstChild[result[visit]]; child >= 0; child = nextSibling[child]) {
                ready.add(child);
            }
        }
        return result;
    }
}
