package dev.karakuri.animation;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** A model's skeleton, packed for posing. Arrays go by the model's own bone indices. */
final class Rig {
    final int boneCount;
    final int[] parents;

    /** The bones without a parent. */
    final int[] roots;

    /** Three floats a bone: its rest position. */
    final float[] restPositions;

    /** Three floats a bone: its rest position less its parent's. */
    final float[] restOffsets;

    /** Every bone, each after its parent. */
    final int[] order;

    /** An identity transform for each bone. */
    final float[] restPose;

    final int[] fixedAxisBones;
    final Bone[] bones;
    final PackedChain[] chains;

    /** The work of a pose in order: a bone's index to apply its append, or ~index to solve a chain. */
    final int[] steps;

    final int firstStepAfterPhysics;

    Rig(CharacterModel model) {
        bones = model.bones().toArray(Bone[]::new);
        boneCount = bones.length;
        parents = new int[boneCount];
        restPositions = new float[3 * boneCount];
        restOffsets = new float[3 * boneCount];
        for (int bone = 0; bone < boneCount; bone++) {
            int parent = bones[bone].parent();
            parents[bone] = parent;
            Vector3fc position = bones[bone].position();
            for (int axis = 0; axis < 3; axis++) {
                restPositions[3 * bone + axis] = position.get(axis);
                restOffsets[3 * bone + axis] = position.get(axis)
                        - (parent < 0 ? 0 : bones[parent].position().get(axis));
            }
        }
        restPose = Transforms.identities(boneCount);
        roots = where(bone -> parents[bone] < 0);
        fixedAxisBones = where(bone -> bones[bone].fixedAxis() != null);
        order = visitingOrder();
        chains = model.ikChains().stream()
                .map(chain -> new PackedChain(chain, parents))
                .toArray(PackedChain[]::new);

        List<List<Integer>> chainsAtVisit = chainsAtEachVisit(model.ikInListOrder);
        List<Integer> work = new ArrayList<>();
        boolean[] visited = new boolean[boneCount];
        int physicsAt = -1;
        for (int visit = 0; visit < boneCount; visit++) {
            if (physicsAt < 0 && bones[order[visit]].afterPhysics()) {
                physicsAt = work.size();
            }
            visit(order[visit], visited, work);
            for (int chain : chainsAtVisit.get(visit)) {
                int[] links = chains[chain].links;
                for (int link = links.length - 1; link >= 0; link--) {
                    visit(links[link], visited, work);
                }
                visit(chains[chain].effector, visited, work);
                work.add(~chain);
            }
        }
        steps = work.stream().mapToInt(Integer::intValue).toArray();
        firstStepAfterPhysics = physicsAt < 0 ? steps.length : physicsAt;
    }

    /** Marks each bone that is marked already or lies below one that is. */
    boolean[] withDescendants(boolean[] marked) {
        boolean[] result = marked.clone();
        for (int bone : order) {
            result[bone] |= parents[bone] >= 0 && result[parents[bone]];
        }
        return result;
    }

    /** The bones that pass a test, each after its parent. */
    int[] inOrder(IntPredicate test) {
        return IntStream.of(order).filter(test).toArray();
    }

    private int[] where(IntPredicate test) {
        return IntStream.range(0, boneCount).filter(test).toArray();
    }

    private void visit(int bone, boolean[] visited, List<Integer> work) {
        int source = bones[bone].appendSource();
        if (!visited[bone] && source >= 0 && source != bone) {
            work.add(bone);
        }
        visited[bone] = true;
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

    private List<List<Integer>> chainsAtEachVisit(boolean inListOrder) {
        int[] visitOf = new int[boneCount];
        List<List<Integer>> result = new ArrayList<>();
        for (int visit = 0; visit < boneCount; visit++) {
            visitOf[order[visit]] = visit;
            result.add(new ArrayList<>());
        }
        int previous = 0;
        for (int chain = 0; chain < chains.length; chain++) {
            previous = Math.max(visitOf[chains[chain].goal], inListOrder ? previous : 0);
            result.get(previous).add(chain);
        }
        return result;
    }
}
