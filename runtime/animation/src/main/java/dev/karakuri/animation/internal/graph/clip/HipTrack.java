package dev.karakuri.animation.internal.graph.clip;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import dev.karakuri.animation.Pose;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Where a clip's keys put the hips over the ground, at even steps through one pass. */
final class HipTrack {
    private static final int SAMPLES_PER_SECOND = 60;
    private static final int MOST_SAMPLES = 1 << 15;

    /** Samples that are searched for the bones that move. */
    private static final int SEARCHED = 16;

    /** The topmost bones that leave their rest. Every other bone rests, or hangs from one of them. */
    final int[] carriers;

    /** Whether the hips are among those, or hang from one. */
    final boolean carriesBody;

    /** One more than there are steps. The yaw is unwrapped, so it counts whole turns. */
    final GroundMove[] samples;

    final GroundMove atRest;

    /** At the start of the motion, which need not be that of the clip. */
    final GroundMove atZero;

    /** How far the head ends turned from its start, or the hips if there is none; without whole turns. */
    final double headTurn;

    private final AnimatedRig rig;
    private final ClipReader reader;
    private final Pose pose;
    private final Vector3f vector = new Vector3f();
    private final Quaternionf turn = new Quaternionf();

    HipTrack(ClipSpec spec, AnimatedRig rig, ClipReader reader) {
        this.rig = rig;
        this.reader = reader;
        pose = Pose.of(rig.model);
        boolean[] moves = movingBones(spec);
        carriers = IntStream.range(0, moves.length)
                .filter(bone -> moves[bone] && !isCarried(rig.parent(bone), moves))
                .toArray();
        int hips = rig.hips >= 0 ? rig.hips : furthestTravelled(spec);
        carriesBody = isCarried(hips, moves);
        atRest = locate(hips, pose.reset(), 0);
        atZero = locate(hips, keys(0), 0);
        int steps = (int) Math.min(MOST_SAMPLES, Math.ceil((spec.to() - spec.from()) * SAMPLES_PER_SECOND));
        samples = new GroundMove[Math.max(1, steps) + 1];
        for (int i = 0; i < samples.length; i++) {
            double seconds = spec.motionSeconds(i / (samples.length - 1.0));
            samples[i] = locate(hips, keys(seconds), i == 0 ? atZero.yaw : samples[i - 1].yaw);
        }
        int head = rig.model.humanoid().bone(HumanBone.HEAD);
        double first = locate(head < 0 ? hips : head, keys(spec.motionSeconds(0)), 0).yaw;
        headTurn = locate(head < 0 ? hips : head, keys(spec.motionSeconds(1)), first).yaw - first;
    }

    private boolean[] movingBones(ClipSpec spec) {
        boolean[] moves = new boolean[rig.model.bones().size()];
        for (int i = 0; i <= SEARCHED; i++) {
            keys(spec.motionSeconds((double) i / SEARCHED));
            for (int bone = 0; bone < moves.length; bone++) {
                pose.localRotation(bone, turn);
                moves[bone] |= Vector3f.lengthSquared(turn.x, turn.y, turn.z) > 1e-8f
                        || pose.localOffset(bone, vector).lengthSquared() > 1e-6f;
            }
        }
        return moves;
    }

    private boolean isCarried(int bone, boolean[] moves) {
        for (int above = bone; above >= 0; above = rig.parent(above)) {
            if (moves[above]) {
                return true;
            }
        }
        return false;
    }

    /** Stands in for the hips of a model that is no humanoid. A bone that only turns, such as a wheel, does not. */
    private int furthestTravelled(ClipSpec spec) {
        Pose start = Pose.of(rig.model).set(keys(spec.from()));
        Pose end = keys(spec.to());
        int furthest = -1;
        float most = 1e-3f;
        for (int bone : carriers) {
            float gone = start.modelPosition(bone, new Vector3f()).distance(end.modelPosition(bone, vector));
            furthest = gone > most ? bone : furthest;
            most = Math.max(most, gone);
        }
        return furthest;
    }

    private Pose keys(double motionSeconds) {
        reader.sampleKeys(motionSeconds, pose.reset());
        return pose;
    }

    private GroundMove locate(int bone, Pose posed, double nearYaw) {
        if (bone < 0) {
            return new GroundMove();
        }
        posed.modelPosition(bone, vector).mul(CharacterModel.METRES_PER_UNIT);
        posed.modelRotation(bone, turn);
        // Upside down, as in a somersault, the twist about Y has no meaning.
        boolean upright = turn.y * turn.y + turn.w * turn.w > 0.1f;
        double yaw = upright ? -2 * StrictMath.atan2(turn.y, turn.w) : nearYaw;
        return new GroundMove().set(vector.x, -vector.z, nearYaw + wrapped(yaw - nearYaw));
    }

    /** An angle without its whole turns. */
    static double wrapped(double radians) {
        return radians - 2 * Math.PI * Math.rint(radians / (2 * Math.PI));
    }
}
