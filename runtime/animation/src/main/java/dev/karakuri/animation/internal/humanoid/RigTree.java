package dev.karakuri.animation.internal.humanoid;

import dev.karakuri.animation.internal.math.Transforms;
import dev.karakuri.animation.internal.skeleton.PackedSkeleton;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** A skeleton at rest, with the questions that finding a body asks of it. A missing bone is -1. */
final class RigTree {
    private final PackedSkeleton rig;
    private final List<BoneWords> words;

    /** Each bone's place in a depth-first walk, and the size of its branch, so that {@link #holds} needs no search. */
    private final int[] places;

    private final int[] sizes;

    RigTree(PackedSkeleton rig, List<String> names) {
        this.rig = rig;
        words = names.stream().map(BoneWords::of).toList();
        places = new int[rig.boneCount];
        sizes = new int[rig.boneCount];
        for (int i = rig.boneCount - 1; i >= 0; i--) {
            int bone = rig.order[i];
            sizes[bone]++;
            if (parent(bone) >= 0) {
                sizes[parent(bone)] += sizes[bone];
            }
        }
        int[] nextFree = new int[rig.boneCount + 1];
        for (int bone : rig.order) {
            places[bone] = nextFree[parent(bone) + 1];
            nextFree[parent(bone) + 1] += sizes[bone];
            nextFree[bone + 1] = places[bone] + 1;
        }
    }

    int parent(int bone) {
        return rig.parents[bone];
    }

    BoneWords words(int bone) {
        return words.get(bone);
    }

    Vector3f position(int bone) {
        return Transforms.position(rig.restPositions, 3 * bone, new Vector3f());
    }

    /** Whether {@code bone} is {@code top} or hangs from it. */
    boolean holds(int top, int bone) {
        return top >= 0 && bone >= 0 && places[bone] >= places[top] && places[bone] < places[top] + sizes[top];
    }

    /** The number of bones in its branch, itself included. */
    int size(int bone) {
        return sizes[bone];
    }

    /** The bones that pass a test, each after its parent. */
    IntStream where(IntPredicate test) {
        return IntStream.of(rig.order).filter(test);
    }

    /** The lowest bone that holds both. */
    int fork(int one, int other) {
        int fork = other < 0 ? -1 : one;
        while (fork >= 0 && !holds(fork, other)) {
            fork = parent(fork);
        }
        return fork;
    }

    /** The bones from the top down to {@code bone}, without those that also hold {@code beside}. */
    List<Integer> branch(int beside, int bone) {
        List<Integer> path = new ArrayList<>();
        for (int at = bone; at >= 0 && !holds(at, beside); at = parent(at)) {
            path.add(at);
        }
        Collections.reverse(path);
        return path;
    }
}
