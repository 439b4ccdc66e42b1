package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Pose;
import dev.karakuri.animation.Puppet;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** What every clip needs to know of the model that it plays on. Immutable. */
public final class AnimatedRig {
    /** Metres of leg that a model is taken to have if its own are unknown. */
    private static final double USUAL_LEG = 0.75;

    public final CharacterModel model;

    /** The bone whose way over the ground is the body's, or -1 if the model is no humanoid. */
    public final int hips;

    /** Metres from hip to ankle: the unit of every threshold. */
    final double leg;

    final PoseMirror mirror;

    /** The way that the body faces, as a unit vector in the root's frame. */
    private final double aheadX;

    private final double aheadZ;
    private final int[] roots;
    private final boolean fitLegs;

    public AnimatedRig(CharacterModel model, boolean fitLegs) {
        this.model = model;
        this.fitLegs = fitLegs;
        int pelvis = model.humanoid().bone(HumanBone.HIPS);
        hips = pelvis >= 0 ? pelvis : model.humanoid().center();
        leg = model.legLength() > 0 ? model.legLength() * CharacterModel.METRES_PER_UNIT : USUAL_LEG;
        Vector3f ahead = model.humanoid().facing(new Quaternionf()).transform(new Vector3f(0, 0, 1));
        aheadX = Math.rint(ahead.x);
        aheadZ = Math.rint(ahead.z);
        mirror = new PoseMirror(model, aheadX == 0);
        roots = IntStream.range(0, model.bones().size())
                .filter(bone -> parent(bone) < 0)
                .toArray();
    }

    /** A puppet that binds motions as the graph does. */
    public Puppet newPuppet() {
        return Puppet.builder(model).looseNames(true).fitLegs(fitLegs).build();
    }

    /** Sets {@code dest} to a move that is given as the body sees it. */
    public GroundMove fromBody(double right, double forward, GroundMove dest) {
        return dest.set(forward * aheadX - right * aheadZ, forward * aheadZ + right * aheadX, 0);
    }

    public double forward(GroundMove move) {
        return move.x * aheadX + move.z * aheadZ;
    }

    public double right(GroundMove move) {
        return move.z * aheadX - move.x * aheadZ;
    }

    /** Moves a whole pose over the ground, in metres. The last is scratch space. */
    public void shift(Pose pose, double x, double z, Vector3f vector) {
        float alongX = (float) x / CharacterModel.METRES_PER_UNIT;
        float alongZ = (float) -z / CharacterModel.METRES_PER_UNIT;
        for (int root : roots) {
            pose.setLocalOffset(root, pose.localOffset(root, vector).add(alongX, 0, alongZ));
        }
    }

    int parent(int bone) {
        return model.bones().get(bone).parent();
    }
}
