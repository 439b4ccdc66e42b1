package dev.karakuri.animation.internal.retarget;

import static dev.karakuri.animation.HumanBone.CHEST;
import static dev.karakuri.animation.HumanBone.HIPS;
import static dev.karakuri.animation.HumanBone.SPINE;
import static dev.karakuri.animation.HumanBone.UPPER_CHEST;

import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.internal.humanoid.BodyMap;
import dev.karakuri.animation.internal.math.Transforms;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Shares the bend of one back among the bones of another, each taking the mean over its own stretch of the trunk. */
final class SpineResampler {
    private final List<HumanBone> from;
    private final List<HumanBone> to;
    private final float[] fromHeights;
    private final float[] toHeights;
    private final boolean addsNeck;
    private final Quaternionf[] given;

    SpineResampler(HumanoidRig source, HumanoidRig target) {
        from = trunk(source);
        to = trunk(target);
        fromHeights = heights(source, from);
        toHeights = heights(target, to);
        addsNeck = !source.body().has(HumanBone.NECK);
        given = from.stream().map(part -> new Quaternionf()).toArray(Quaternionf[]::new);
    }

    void apply(BodyPose pose) {
        for (int i = 0; i < given.length; i++) {
            given[i].set(pose.rotation(from.get(i)));
        }
        Quaternionf top = given[given.length - 1];
        for (int i = 1; i < to.size(); i++) {
            Quaternionf rotation = pose.rotation(to.get(i));
            if (from.size() == to.size()) {
                rotation.set(given[i]);
            } else if (i > 1 && i == to.size() - 1) {
                // The shoulders face as they did.
                rotation.set(top);
            } else {
                mean(toHeights[i], toHeights[i + 1], rotation.set(top));
            }
        }
        if (addsNeck) {
            top.nlerp(pose.rotation(HumanBone.HEAD), 0.5f, pose.rotation(HumanBone.NECK));
        }
    }

    private void mean(float low, float high, Quaternionf dest) {
        float total = 0;
        for (int i = 0; i < given.length; i++) {
            float weight = Math.min(high, fromHeights[i + 1]) - Math.max(low, fromHeights[i]);
            if (weight > 0) {
                total += weight;
                dest.nlerp(given[i], weight / total);
            }
        }
    }

    private static List<HumanBone> trunk(HumanoidRig rig) {
        return Stream.of(HIPS, SPINE, CHEST, UPPER_CHEST)
                .filter(rig.body()::has)
                .toList();
    }

    /** Where each bone starts, from 0 at the hip joints to 1 at the shoulder joints, and then 1. */
    private static float[] heights(HumanoidRig rig, List<HumanBone> trunk) {
        Vector3f bottom = middle(rig, HumanBone.LEFT_UPPER_LEG);
        Vector3f up = middle(rig, HumanBone.LEFT_UPPER_ARM).sub(bottom);
        float[] heights = new float[trunk.size() + 1];
        for (int i = 1; i < trunk.size(); i++) {
            float height = rest(rig, trunk.get(i)).sub(bottom).dot(up) / up.lengthSquared();
            heights[i] = height > heights[i - 1] ? Math.min(height, 1) : heights[i - 1];
        }
        heights[trunk.size()] = 1;
        return heights;
    }

    private static Vector3f middle(HumanoidRig rig, HumanBone left) {
        return rest(rig, left).add(rest(rig, BodyMap.onTheRight(left))).mul(0.5f);
    }

    private static Vector3f rest(HumanoidRig rig, HumanBone part) {
        return Transforms.position(rig.skeleton().restPositions, 3 * rig.body().bone(part), new Vector3f());
    }
}
