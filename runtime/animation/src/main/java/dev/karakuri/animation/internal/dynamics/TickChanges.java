package dev.karakuri.animation.internal.dynamics;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PosedSkeleton;
import java.util.Arrays;

/** What the modifiers of the last two ticks did to each bone, kept as a change so that it fits the pose between them. */
public final class TickChanges {
    private float[] earlier;
    private float[] later;

    /** The bones that have been changed since the start, and the same as marks. */
    private final int[] bones;

    final boolean[] changed;
    private int count;
    private final float[] scratch = new float[SIZE];

    public TickChanges(int boneCount) {
        earlier = Transforms.identities(boneCount);
        later = earlier.clone();
        bones = new int[boneCount];
        changed = new boolean[boneCount];
    }

    public void clear() {
        for (int i = 0; i < count; i++) {
            Transforms.copy(Transforms.IDENTITY, 0, earlier, bones[i] * SIZE);
            Transforms.copy(Transforms.IDENTITY, 0, later, bones[i] * SIZE);
        }
        Arrays.fill(changed, false);
        count = 0;
    }

    /** Takes a tick, as local transforms before and after its modifiers. */
    public void record(float[] before, float[] after) {
        float[] oldest = earlier;
        earlier = later;
        later = oldest;
        for (int bone = 0; bone < changed.length; bone++) {
            int at = bone * SIZE;
            if (!changed[bone] && differ(before, after, at)) {
                changed[bone] = true;
                bones[count++] = bone;
            }
            if (changed[bone]) {
                Transforms.setRotation(-before[at + 3], -before[at + 4], -before[at + 5], before[at + 6], later, at);
                Transforms.multiplyRotations(later, at, after, at, later, at);
                for (int axis = at; axis < at + 3; axis++) {
                    later[axis] = after[axis] - before[axis];
                }
            }
        }
    }

    /** Applies the changes as they were {@code back} of a tick before the last, each times its bone's weight. */
    public void show(float back, float[] weights, PosedSkeleton skeleton) {
        for (int i = 0; i < count; i++) {
            int bone = bones[i];
            Transforms.mix(later, bone * SIZE, earlier, bone * SIZE, back, scratch, 0);
            if (weights[bone] < 1) {
                Transforms.slerp(Transforms.IDENTITY, 0, scratch, 0, weights[bone], scratch, 0);
                for (int axis = 0; axis < 3; axis++) {
                    scratch[axis] *= weights[bone];
                }
            }
            apply(scratch, 0, skeleton.local, bone * SIZE);
            skeleton.changed(bone);
        }
    }

    /** A copy of the last tick's changes. */
    float[] last() {
        return later.clone();
    }

    static void apply(float[] change, int from, float[] local, int at) {
        for (int axis = 0; axis < 3; axis++) {
            local[at + axis] += change[from + axis];
        }
        Transforms.multiplyRotations(local, at, change, from, local, at);
    }

    private static boolean differ(float[] a, float[] b, int at) {
        return a[at + 6] != b[at + 6]
                || a[at + 5] != b[at + 5]
                || a[at + 4] != b[at + 4]
                || a[at + 3] != b[at + 3]
                || a[at + 2] != b[at + 2]
                || a[at + 1] != b[at + 1]
                || a[at] != b[at];
    }
}
