package dev.karakuri.gltf.internal.load.clip;

import dev.karakuri.animation.KeyInterpolation;
import dev.karakuri.animation.Motion;
import dev.karakuri.assets.AssetException;
import dev.karakuri.assets.spi.JsonTree;
import dev.karakuri.gltf.internal.load.check.Budget;
import dev.karakuri.gltf.internal.load.container.GltfFile;
import dev.karakuri.gltf.internal.load.node.NodeTree;
import dev.karakuri.gltf.internal.naming.UniqueNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The expressions and the gaze of a VRM animation, which keeps both in nodes: a weight as an X translation, and the line
 * of sight as a rotation. They become tracks of the morphs and eye bones that a VRM has, at VRM's usual ranges.
 */
public final class VrmaFace {
    private static final List<String> LOOKS = List.of("lookLeft", "lookRight", "lookDown", "lookUp");
    private static final List<String> EYES = List.of("leftEye", "rightEye");
    private static final float RIGHT_ANGLE = (float) Math.PI / 2;

    /** The eyes turn by 10 degrees for a gaze of 90. */
    private static final float EYE_SHARE = 1 / 9f;

    private final Map<Integer, List<String>> expressions = new HashMap<>();
    private final Set<String> morphs = new LinkedHashSet<>();
    private final List<String> eyes = new ArrayList<>();
    private final int gaze;

    /** For any other file it has nothing, and takes no channel. */
    public VrmaFace(GltfFile file, NodeTree tree) throws AssetException {
        for (String kind : List.of("preset", "custom")) {
            for (Map.Entry<String, JsonTree> named :
                    GltfFile.membersAt(file.vrma, "expressions", kind).entrySet()) {
                int node = tree.index(named.getValue().get("node"));
                expressions.computeIfAbsent(node, unused -> new ArrayList<>()).add(named.getKey());
                morphs.add(named.getKey());
            }
        }
        JsonTree look = GltfFile.find(file.vrma, "lookAt", "node");
        gaze = look == null ? -1 : tree.index(look);
        if (gaze >= 0) {
            morphs.addAll(LOOKS);
            UniqueNames unique = new UniqueNames(
                    IntStream.range(0, tree.count()).mapToObj(tree::name).toList());
            EYES.forEach(eye -> eyes.add(unique.take("", eye)));
        }
    }

    /** The morphs that its clips drive, which the skeleton must have. */
    public List<String> morphs() {
        return List.copyOf(morphs);
    }

    /** The bones for the left and the right eye that its clips drive, or none. They rest facing +Z, under the head. */
    public List<String> eyes() {
        return eyes;
    }

    /** Adds a channel to a clip, if it is one of the face's. */
    boolean take(Channel channel, Motion.Builder clip, Budget budget) throws AssetException {
        List<String> names = expressions.isEmpty() ? null : expressions.get(channel.node);
        if (names != null && channel.path.equals("translation")) {
            budget.spend(names.size(), Budget.OBJECT_BYTES + (long) Float.BYTES * channel.values.length);
            names.forEach(name -> clip.morphWeights(name, channel.interpolation, channel.times, channel.column(0, 3)));
            return true;
        }
        if (channel.node == gaze && channel.path.equals("rotation")) {
            budget.spend(channel.values.length, 4 * Float.BYTES);
            look(channel, clip);
            return true;
        }
        return false;
    }

    private void look(Channel channel, Motion.Builder clip) {
        int keys = channel.times.length;
        boolean cubic = channel.interpolation == KeyInterpolation.CUBIC;
        float[][] weights = new float[LOOKS.size()][keys];
        float[] turns = new float[4 * keys];
        float[] q = channel.values;
        for (int key = 0; key < keys; key++) {
            int at = 4 * (cubic ? 3 * key + 1 : key);
            double x = 2.0 * (q[at] * q[at + 2] + q[at + 3] * q[at + 1]);
            double y = 2.0 * (q[at + 1] * q[at + 2] - q[at + 3] * q[at]);
            double z = q[at + 3] * q[at + 3] + q[at + 2] * q[at + 2] - q[at] * q[at] - q[at + 1] * q[at + 1];
            float left = Math.max(-RIGHT_ANGLE, Math.min(RIGHT_ANGLE, (float) StrictMath.atan2(x, z)));
            float down = (float) StrictMath.atan2(-y, StrictMath.hypot(x, z));
            weights[left > 0 ? 0 : 1][key] = Math.abs(left) / RIGHT_ANGLE;
            weights[down > 0 ? 2 : 3][key] = Math.abs(down) / RIGHT_ANGLE;
            // Such small half angles are their own tangents, and keys are normalised.
            float yaw = EYE_SHARE * left / 2;
            float pitch = EYE_SHARE * down / 2;
            turns[4 * key] = pitch;
            turns[4 * key + 1] = yaw;
            turns[4 * key + 2] = -yaw * pitch;
            turns[4 * key + 3] = 1;
        }
        KeyInterpolation interpolation = cubic ? KeyInterpolation.LINEAR : channel.interpolation;
        for (int look = 0; look < weights.length; look++) {
            clip.morphWeights(LOOKS.get(look), interpolation, channel.times, weights[look]);
        }
        eyes.forEach(eye -> clip.node(eye).rotation(interpolation, channel.times, turns));
    }
}
