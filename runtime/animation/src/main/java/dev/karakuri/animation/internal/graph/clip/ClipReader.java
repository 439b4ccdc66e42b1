package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.Pose;
import dev.karakuri.animation.PoseSource;
import dev.karakuri.animation.Puppet;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Samples one clip for one character. For one thread. */
public final class ClipReader {
    private final ClipSpec spec;
    private final PoseMirror mirror;
    private final PoseSource source;
    private final GroundMove root = new GroundMove();
    private final Vector3f vector = new Vector3f();
    private final Vector3f otherVector = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf otherTurn = new Quaternionf();

    /** The {@code binder} is one of {@link AnimatedRig#newPuppet()}. */
    public ClipReader(ClipSpec spec, AnimatedRig rig, Puppet binder) {
        this.spec = spec;
        mirror = rig.mirror;
        source = binder.sourceOf(spec.motion());
    }

    /** Overwrites what the clip drives with its pose after a share of one pass, as seen from the root on its path. */
    public void sample(double share, RootPath path, Pose dest) {
        sampleKeys(spec.motionSeconds(share), dest);
        if (path.carriers.length > 0) {
            path.inMotion(share, root).invert();
            for (int bone : path.carriers) {
                root.applyInModelSpace(dest.modelPosition(bone, vector), dest.modelRotation(bone, turn));
                dest.setModelPosition(bone, vector).setModelRotation(bone, turn);
            }
        }
    }

    /** As {@link #sample}, for a time in the motion and with the travel left in. */
    void sampleKeys(double motionSeconds, Pose dest) {
        // Mirroring before as well as after leaves what the motion does not drive as it was.
        mirrorIfAsked(dest);
        source.sample(motionSeconds, dest);
        mirrorIfAsked(dest);
    }

    private void mirrorIfAsked(Pose pose) {
        if (spec.mirrored()) {
            mirror.apply(pose, vector, otherVector, turn, otherTurn);
        }
    }
}
