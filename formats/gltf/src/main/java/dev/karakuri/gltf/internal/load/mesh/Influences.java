package dev.karakuri.gltf.internal.load.mesh;

import dev.karakuri.animation.SkinnedMesh;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Warnings;
import java.util.List;

/** For each vertex, its four greatest weights, which sum to 1, and their joints in whichever skin a node gives it. */
final class Influences {
    private static final int FOUR = SkinnedMesh.INFLUENCES;

    final int[] joints;
    final float[] weights;

    /** Takes any number of sets, of four numbers a vertex each. */
    Influences(List<float[]> jointSets, List<float[]> weightSets, JsonTree primitive, Warnings warnings) {
        joints = new int[jointSets.get(0).length];
        weights = new float[joints.length];
        boolean dropped = false;
        for (int set = 0; set < jointSets.size(); set++) {
            float[] setJoints = jointSets.get(set);
            float[] setWeights = weightSets.get(set);
            for (int at = 0; at < joints.length; at++) {
                int slot = set == 0 ? at : lightest(at - at % FOUR);
                dropped |= setWeights[at] > 0 && weights[slot] > 0;
                if (set == 0 || setWeights[at] > weights[slot]) {
                    joints[slot] = (int) setJoints[at];
                    weights[slot] = Math.max(0, setWeights[at]);
                }
            }
        }
        if (dropped) {
            warnings.note("too-many-weights", primitive, "a vertex has more than four weights; kept the four greatest");
        }
        if (!normalize()) {
            warnings.note("bad-weights", primitive, "a vertex has no weights; gave it to its first joint");
        }
    }

    private int lightest(int first) {
        int lightest = first;
        for (int at = first + 1; at < first + FOUR; at++) {
            lightest = weights[at] < weights[lightest] ? at : lightest;
        }
        return lightest;
    }

    /** Returns whether every vertex had some weight. */
    private boolean normalize() {
        boolean weighted = true;
        for (int first = 0; first < weights.length; first += FOUR) {
            float sum = weights[first] + weights[first + 1] + weights[first + 2] + weights[first + 3];
            if (sum == 0) {
                weighted = false;
                weights[first] = 1;
            }
            for (int at = first; sum > 0 && at < first + FOUR; at++) {
                weights[at] /= sum;
            }
        }
        return weighted;
    }
}
