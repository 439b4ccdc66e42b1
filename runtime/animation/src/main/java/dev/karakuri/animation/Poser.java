package dev.karakuri.animation;

import static dev.karakuri.animation.Transforms.SIZE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * A puppet's pose as a function of time: layers, then values set from code, fixed axes, bone morphs, footing, gaze, and
 * the appends and IK that come before physics. It carries nothing from one pose to the next, so physics can ask for any
 * time.
 */
final class Poser {
    final List<MotionLayer> layers = new ArrayList<>();
    final List<PuppetBone> heldBones = new ArrayList<>();
    final List<PuppetMorph> heldMorphs = new ArrayList<>();
    final Pose pose;
    final Skeleton skeleton;

    /** The morph weights once groups and flips have passed theirs on. */
    final float[] expandedMorphs;

    @Nullable
    Gaze gaze;

    private final CharacterModel model;
    private final boolean solveIk;
    private final Pose blended;
    private final Pose single;
    private final Pose sampled;
    private final float[] scratch = new float[SIZE];

    Poser(CharacterModel model, boolean solveIk) {
        this.model = model;
        this.solveIk = solveIk;
        pose = new Pose(model);
        blended = new Pose(model);
        single = new Pose(model);
        sampled = new Pose(model);
        skeleton = new Skeleton(model.rig);
        expandedMorphs = new float[model.morphs().size()];
    }

    void poseBeforePhysics(double clock, Stance stance) {
        pose.reset();
        for (int i = 0; i < layers.size(); i++) {
            layers.get(i).apply(clock, pose, blended, single, sampled);
        }
        if (layers.size() > 1) {
            layers.get(0).keepOverRoot(clock, pose);
        }
        for (int i = 0; i < heldBones.size(); i++) {
            heldBones.get(i).applyTo(pose);
        }
        for (int i = 0; i < heldMorphs.size(); i++) {
            heldMorphs.get(i).applyTo(pose);
        }
        if (!solveIk) {
            Arrays.fill(pose.ikWeights, 0);
        }
        for (int bone : model.rig.fixedAxisBones) {
            turnAboutAxis(Objects.requireNonNull(model.rig.bones[bone].fixedAxis()), pose.bones, bone * SIZE);
        }
        model.morphGraph.expand(pose.morphs, expandedMorphs);
        model.morphGraph.moveBones(expandedMorphs, pose.bones, scratch);
        if (skeleton.footing != null) {
            skeleton.footing.apply(stance, pose);
        }
        if (gaze != null && gaze.weight > 0) {
            gaze.apply(stance, pose);
        }

        skeleton.start(pose.bones);
        skeleton.skipping = !pose.switchesPhysics;
        skeleton.solveBeforePhysics(pose.ikWeights);
    }

    void poseAfterPhysics() {
        skeleton.solveAfterPhysics(pose.ikWeights);
    }

    /** Keeps a rotation's angle, and makes its axis the given one or the opposite, whichever is nearer. */
    private static void turnAboutAxis(Vector3fc axis, float[] bones, int at) {
        float x = bones[at + 3];
        float y = bones[at + 4];
        float z = bones[at + 5];
        float sine = (float) Math.sqrt(x * x + y * y + z * z);
        sine = axis.dot(x, y, z) < 0 ? -sine : sine;
        Transforms.setRotation(axis.x() * sine, axis.y() * sine, axis.z() * sine, bones[at + 6], bones, at);
    }
}
