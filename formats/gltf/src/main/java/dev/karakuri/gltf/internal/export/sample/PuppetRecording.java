package dev.karakuri.gltf.internal.export.sample;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.Puppet;
import dev.karakuri.animation.PuppetBone;
import dev.karakuri.animation.RootTransform;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.rig.MorphTargets;
import java.util.Arrays;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/** What a puppet did, as keys for the nodes of an armature and the weights of its morph targets. */
public final class PuppetRecording {
    /** Scales are thinned as if each bone carried something this many metres long. */
    private static final float SCALE_REACH = 1;

    public final TreeThinner nodes;
    public final WeightThinner weights;

    /** Three factors on each bone's rest scale. */
    public final WeightThinner scales;

    private final @Nullable Pose pose;
    private final Armature armature;
    private final MorphTargets targets;
    private final Vector3f rest = new Vector3f();
    private final Vector3f offset = new Vector3f();
    private final Quaternionf rotation = new Quaternionf();
    private int sampleCount;
    private boolean everHidden;

    public PuppetRecording(Armature armature, MorphTargets targets, Sampling sampling) {
        float[] reaches = new float[armature.scales ? 3 * armature.root : 0];
        Arrays.fill(reaches, SCALE_REACH);
        scales = new WeightThinner(sampling, reaches);
        pose = armature.scales ? Pose.of(armature.model) : null;
        this.armature = armature;
        this.targets = targets;
        nodes = new TreeThinner(sampling, armature.parents, armature.order, armature.reaches);
        weights = new WeightThinner(sampling, targets.reaches);
    }

    /** The intervals between its samples. */
    public int steps() {
        return sampleCount - 1;
    }

    public boolean everHidden() {
        return everHidden;
    }

    public void sample(Puppet puppet) {
        for (int index = 0; index < armature.root; index++) {
            PuppetBone bone = puppet.bone(index);
            Armature.toMetres(bone.localOffset(offset)).add(armature.restOffset(index, rest));
            bone.localRotation(rotation);
            nodes.set(index, offset, rotation.set(-rotation.x, -rotation.y, rotation.z, rotation.w));
        }
        RootTransform root = puppet.root();
        nodes.set(armature.root, offset.set(root.position()).div(root.scale()), root.rotation());
        nodes.commit();
        for (int target = 0; target < targets.morphs.length; target++) {
            weights.set(target, puppet.morph(targets.morphs[target]).effectiveWeight());
        }
        weights.commit();
        if (pose != null) {
            puppet.pose(pose);
            for (int index = 0; index < armature.root; index++) {
                pose.localScale(index, offset);
                for (int axis = 0; axis < 3; axis++) {
                    scales.set(3 * index + axis, offset.get(axis));
                }
            }
        }
        scales.commit();
        everHidden |= !puppet.isVisible();
        sampleCount++;
    }

    /** Brings the curves up to the last sample. */
    public void flush() {
        nodes.flush();
        weights.flush();
        scales.flush();
    }
}
