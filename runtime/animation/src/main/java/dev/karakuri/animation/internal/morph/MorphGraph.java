package dev.karakuri.animation.internal.morph;

import static dev.karakuri.animation.internal.math.Transforms.SIZE;

import dev.karakuri.animation.internal.math.Transforms;
import java.util.List;
import java.util.stream.IntStream;

/** A model's morphs, packed for posing: how weights flow through groups and flips, and which morphs change what. */
public final class MorphGraph {
    public final PackedMorph[] morphs;
    public final int[] vertexMorphs;
    public final int[] uvMorphs;
    public final int[] materialMorphs;
    private final int[] boneMorphs;

    private final int[] expressions;
    private final ExpressionSpec[] rules;

    /** Groups and flips, each before those that it contains. */
    private final int[] containers;

    /** Each morph's place in that order. A member that is not placed after its container closes a cycle. */
    private final int[] ranks;

    public MorphGraph(List<PackedMorph> list) {
        morphs = list.toArray(PackedMorph[]::new);
        vertexMorphs = ofKind(PackedMorph.Kind.VERTEX, PackedMorph.Kind.VERTEX);
        uvMorphs = ofKind(PackedMorph.Kind.UV, PackedMorph.Kind.EXTRA_UV);
        materialMorphs = ofKind(PackedMorph.Kind.MATERIAL, PackedMorph.Kind.MATERIAL);
        boneMorphs = ofKind(PackedMorph.Kind.BONE, PackedMorph.Kind.BONE);
        expressions = IntStream.range(0, morphs.length)
                .filter(morph -> morphs[morph].expression != null)
                .toArray();
        rules = IntStream.of(expressions)
                .mapToObj(morph -> morphs[morph].expression)
                .toArray(ExpressionSpec[]::new);
        int[] order = containersFirst();
        ranks = new int[morphs.length];
        for (int rank = 0; rank < order.length; rank++) {
            ranks[order[rank]] = rank;
        }
        containers = IntStream.of(order).filter(this::isContainer).toArray();
    }

    /** Sets {@code dest} to the weights with those of groups and flips passed on to their members. */
    public void expand(float[] weights, float[] dest) {
        System.arraycopy(weights, 0, dest, 0, weights.length);
        if (expressions.length > 0) {
            applyRules(weights, dest);
        }
        for (int container : containers) {
            float weight = dest[container];
            if (weight == 0) {
                continue;
            }
            PackedMorph morph = morphs[container];
            int count = morph.targets.length;
            if (morph.kind == PackedMorph.Kind.GROUP) {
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
    public void moveBones(float[] weights, float[] bones, float[] scratch) {
        for (int index : boneMorphs) {
            if (weights[index] == 0) {
                continue;
            }
            PackedMorph morph = morphs[index];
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

    /** As VRM 1.0 has it: weights lie from 0 to 1, and an override that is itself overridden still counts. */
    private void applyRules(float[] weights, float[] dest) {
        for (int i = 0; i < rules.length; i++) {
            dest[expressions[i]] = shown(i, weights);
        }
        for (int role = 1; role < 1 << ExpressionSpec.ROLES; role <<= 1) {
            float overridden = 0;
            for (int i = 0; i < rules.length; i++) {
                float weight = rules[i].role() == role ? 0 : shown(i, weights);
                overridden += (rules[i].blocks() & role) != 0 && weight > 0
                        ? 1
                        : (rules[i].blends() & role) != 0 ? weight : 0;
            }
            for (int i = 0; overridden > 0 && i < rules.length; i++) {
                if (rules[i].role() == role) {
                    dest[expressions[i]] *= rules[i].binary() ? 0 : Math.max(0, 1 - overridden);
                }
            }
        }
    }

    private float shown(int expression, float[] weights) {
        float weight = weights[expressions[expression]];
        return rules[expression].binary() ? (weight > 0.5f ? 1 : 0) : Math.max(0, Math.min(1, weight));
    }

    private void pass(int container, int entry, float weight, float[] dest) {
        int member = morphs[container].targets[entry];
        if (ranks[member] > ranks[container]) {
            dest[member] += weight * morphs[container].values[entry];
        }
    }

    private boolean isContainer(int morph) {
        return morphs[morph].kind == PackedMorph.Kind.GROUP || morphs[morph].kind == PackedMorph.Kind.FLIP;
    }

    private int[] ofKind(PackedMorph.Kind one, PackedMorph.Kind other) {
        return IntStream.range(0, morphs.length)
                .filter(morph -> morphs[morph].kind == one || morphs[morph].kind == other)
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
