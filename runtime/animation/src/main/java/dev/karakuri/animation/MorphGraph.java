package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

import java.util.List;
import java.util.stream.IntStream;

/** A model's morphs, packed for posing: how weights flow through groups and flips, and which morphs change what. */
final class MorphGraph {
    final Morph[] morphs;
    final int[] vertexMorphs;
    final int[] uvMorphs;
    final int[] materialMorphs;
    private final int[] boneMorphs;

    /** Groups and flips, each before those that it contains. */
    private final int[] containers;

    /** Each morph's place in that order. A member that is not placed after its container closes a cycle. */
    private final int[] ranks;

    MorphGraph(List<Morph> list) {
        morphs = list.toArray(Morph[]::new);
        vertexMorphs = ofKind(Morph.Kind.VERTEX, Morph.Kind.VERTEX);
        uvMorphs = ofKind(Morph.Kind.UV, Morph.Kind.EXTRA_UV);
        materialMorphs = ofKind(Morph.Kind.MATERIAL, Morph.Kind.MATERIAL);
        boneMorphs = ofKind(Morph.Kind.BONE, Morph.Kind.BONE);
        int[] order = containersFirst();
        ranks = new int[morphs.length];
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
        }
        containers = IntStream.of(order).filter(this::isContainer).toArray();
    }

    /** Sets {@code dest} to the weights with those of groups and flips passed on to their members. */
    void expand(float[] weights, float[] dest) {
        System.arraycopy(weights, 0, dest, 0, weights.length);
        for (int container : containers) {
            float weight = dest[container];
            if (weight == 0) {
                continue;
            }
            Morph morph = morphs[container];
            int count = morph.targets.length;
            if (morph.kind() == Morph.Kind.GROUP) {
                for (int entry = 0; entry < count; entry++) {
                    pass(container, entry, weight, dest);
                }
            } else {
                // A flip of n members divides its weight's range into n + 1 steps, of which the first shows none.
                int entry = Math.min((int) ((count + 1) * Math.max(weight, 0)), count) - 1;
                if (entry >= 0) {
                    pass(container, entry, 1, dest);
                }
            }
        }
    }

    /** Applies the bone morphs at these expanded weights to keyed transforms. */
    void moveBones(float[] weights, float[] bones, float[] scratch) {
        for (int index : boneMorphs) {
            if (weights[index] == 0) {
                continue;
            }
            Morph morph = morphs[index];
            for (int entry = 0; entry < morph.targets.length; entry++) {
                int at = morph.targets[entry] * SIZE;
                Transforms.scale(morph.values, entry * SIZE, weights[index], scratch, 0);
                bones[at] += scratch[0];
                bones[at + 1] += scratch[1];
                bones[at + 2] += scratch[2];
                Transforms.multiplyRotations(scratch, 0, bones, at, bones, at);
            }
        }
    }

    private void pass(int container, int entry, float weight, float[] dest) {
        int member = morphs[container].targets[entry];
        if (ranks[member] > ranks[container]) {
            dest[member] += weight * morphs[container].values[entry];
        }
    }

    private boolean isContainer(int morph) {
        return morphs[morph].kind() == Morph.Kind.GROUP || morphs[morph].kind() == Morph.Kind.FLIP;
    }

    private int[] ofKind(Morph.Kind one, Morph.Kind other) {
        return IntStream.range(0, morphs.length)
                .filter(morph -> morphs[morph].kind() == one || morphs[morph].kind() == other)
                .toArray();
    }

    /** A depth-first search's reverse finishing order, with a stack of its own because files can nest deeply. */
    private int[] containersFirst() {
        int[] order = new int[morphs.length];
        int unplaced = morphs.length;
        boolean[] seen = new boolean[morphs.length];
        int[] nextEntry = new int[morphs.length];
        int[] stack = new int[morphs.length];
        for (int start = 0; start < morphs.length; start++) {
            int depth = 0;
            if (!seen[start]) {
                seen[start] = true;
                stack[depth++] = start;
            }
            while (depth > 0) {
                int morph = stack[depth - 1];
                if (isContainer(morph) && nextEntry[morph] < morphs[morph].targets.length) {
                    int member = morphs[morph].targets[nextEntry[morph]++];
                    if (!seen[member]) {
                        seen[member] = true;
                        stack[depth++] = member;
                    }
                } else {
                    order[--unplaced] = morph;
                    depth--;
                }
            }
        }
        return order;
    }
}
