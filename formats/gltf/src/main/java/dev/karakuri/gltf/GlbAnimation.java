package dev.karakuri.gltf;

import dev.karakuri.animation.Motion;
import dev.karakuri.animation.Puppet;
import dev.karakuri.gltf.internal.export.rig.Armature;
import dev.karakuri.gltf.internal.export.rig.MorphTargets;
import dev.karakuri.gltf.internal.export.sample.CameraRecording;
import dev.karakuri.gltf.internal.export.sample.PuppetRecording;
import dev.karakuri.gltf.internal.export.sample.RecordedClip;
import dev.karakuri.gltf.internal.export.sample.Sampling;
import org.jspecify.annotations.Nullable;

/**
 * One animation of a {@link GlbExporter}'s file: the character's movement, a camera's, or both. It starts at time 0, and
 * durations are rounded to whole samples. For the exporter's thread.
 */
public final class GlbAnimation {
    /** The longest that one may last. Key times are floats, which by then lie a quarter of a millisecond apart. */
    public static final int LONGEST_SECONDS = Sampling.LONGEST_SECONDS;

    private final String name;
    private final Armature armature;
    private final MorphTargets targets;
    private final Sampling sampling;
    private @Nullable PuppetRecording character;
    private @Nullable CameraRecording camera;

    GlbAnimation(String name, Armature armature, MorphTargets targets, Sampling sampling) {
        this.name = name;
        this.armature = armature;
        this.targets = targets;
        this.sampling = sampling;
    }

    /**
     * Lets {@code seconds} pass on a puppet, and appends what it does: its bones, its vertex morphs, and its root's position and
     * rotation. The first call also records the pose that the puppet starts in, so 0 seconds give a still pose. To steer the
     * puppet on the way, call it several times. The recording is at the model's own size, whatever the root's scale.
     *
     * @throws IllegalArgumentException if the puppet is of another model, or the animation would grow too long
     */
    public GlbAnimation record(Puppet puppet, double seconds) {
        if (puppet.model() != armature.model) {
            throw new IllegalArgumentException(
                    "the puppet is of " + puppet.model() + "; need one of the exporter's own model");
        }
        int steps = sampling.steps(seconds, character == null ? 0 : character.steps());
        if (character == null) {
            character = new PuppetRecording(armature, targets, sampling);
            character.sample(puppet);
        }
        for (int step = 0; step < steps; step++) {
            puppet.fastForward(1.0 / sampling.rate());
            character.sample(puppet);
        }
        return this;
    }

    /**
     * Gives the animation a camera of its own, in place of any that it had: {@code seconds} of a motion's camera, starting
     * {@code fromSeconds} into the motion. Cuts stay cuts.
     *
     * @throws IllegalArgumentException if the motion has no camera keys, or {@code seconds} is too long
     */
    public GlbAnimation setCamera(Motion motion, double fromSeconds, double seconds) {
        if (!motion.hasCamera()) {
            throw new IllegalArgumentException("motion is " + motion + "; need one with camera keys");
        }
        if (!(fromSeconds >= 0 && Double.isFinite(fromSeconds))) {
            throw new IllegalArgumentException("fromSeconds is " + fromSeconds + "; need finite, >= 0");
        }
        camera = new CameraRecording(motion, fromSeconds, sampling.steps(seconds, 0), sampling);
        return this;
    }

    RecordedClip clip() {
        return new RecordedClip(name, character, camera);
    }
}
