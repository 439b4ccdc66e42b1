package dev.karakuri.animation;

import dev.karakuri.animation.internal.ik.PackedChain;
import dev.karakuri.animation.internal.skeleton.PoseBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** What one puppet leaves out at a level of detail, and when it is posed. */
final class DetailPlan {
    /** Rounding in a sum of times must not move a pose to another update. */
    private static final double SLACK = 1e-6;

    final DetailLevel level;

    /** For each bone, whether it stays at rest; null at full detail. */
    final boolean @Nullable [] fingers;

    private final int[] fingerBones;
    private final int[] skippedChains;

    /** Spreads the poses of a crowd over the frames, as a share of the time between two. */
    private final double phase;

    /** Where the puppet stands decides its phase. */
    DetailPlan(CharacterModel model, DetailLevel level, Vector3dc place) {
        this.level = level;
        double mixed = 7.548776662 * place.x() + 5.698402910 * place.z();
        phase = mixed - Math.floor(mixed);
        if (level == DetailLevel.FULL) {
            fingers = null;
            fingerBones = new int[0];
            skippedChains = fingerBones;
            return;
        }
        Humanoid humanoid = model.humanoid();
        boolean[] marked = new boolean[model.rig.boneCount];
        for (HumanBone part : HumanBone.values()) {
            if (part.isFinger() && humanoid.bone(part) >= 0) {
                marked[humanoid.bone(part)] = true;
            }
        }
        fingers = marked;
        fingerBones = model.rig.inOrder(bone -> marked[bone]);
        skippedChains = IntStream.range(0, model.solvePlan.chains.length)
                .filter(chain -> !level.reaches && !walks(model, chain))
                .toArray();
    }

    /** Whether an update between two times on the clock is to end with a new pose. */
    boolean posesBetween(double from, double to) {
        return level.rate == 0
                || Math.floor(to * level.rate + phase + SLACK) > Math.floor(from * level.rate + phase + SLACK);
    }

    /** Takes out of a blended pose what is left out. */
    void simplify(PoseBuffer pose) {
        for (int bone : fingerBones) {
            pose.rest(bone);
        }
        for (int chain : skippedChains) {
            pose.ikWeights[chain] = 0;
        }
    }

    /** A model whose legs are not known keeps all of its chains, since it may walk by any. */
    private static boolean walks(CharacterModel model, int chain) {
        PackedChain[] chains = model.solvePlan.chains;
        for (HumanBone foot : List.of(HumanBone.LEFT_FOOT, HumanBone.RIGHT_FOOT)) {
            int leg = model.humanoid().ikChain(foot);
            if (leg < 0
                    || model.rig.isAtOrBelow(chains[chain].effector, chains[leg].links[chains[leg].links.length - 1])) {
                return true;
            }
        }
        return false;
    }
}
