package dev.karakuri.animation.internal.graph.play;

import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.Pose;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/**
 * The difference between two poses and between their speeds, as plain numbers that can be scaled. A rotation is kept as
 * its modified Rodrigues parameters, which need no trigonometry. For one thread.
 */
final class PoseOffsets {
    /** Numbers for each bone: three each for its offset, its rotation and its scale. */
    private static final int WIDTH = 9;

    private final float[] bones;
    private final float[] boneSpeeds;
    private final float[] morphs;
    private final float[] chains;
    private final Vector3f vector = new Vector3f();
    private final Vector3f other = new Vector3f();
    private final Quaternionf turn = new Quaternionf();
    private final Quaternionf otherTurn = new Quaternionf();
    private boolean scaled;

    PoseOffsets(CharacterModel model) {
        bones = new float[WIDTH * model.bones().size()];
        boneSpeeds = new float[bones.length];
        morphs = new float[model.morphs().size()];
        chains = new float[model.ikChains().size()];
    }

    /** Sets them to what makes {@code next} look like {@code shown}, with no difference in speed. */
    void set(Pose shown, Pose next) {
        scaled = shown.hasScale() || next.hasScale();
        for (int at = 0; at < bones.length; at++) {
            bones[at] = 0;
            boneSpeeds[at] = 0;
        }
        addDifference(shown, next, 1, bones);
        for (int morph = 0; morph < morphs.length; morph++) {
            morphs[morph] = shown.morphWeight(morph) - next.morphWeight(morph);
        }
        for (int chain = 0; chain < chains.length; chain++) {
            chains[chain] = shown.ikWeight(chain) - next.ikWeight(chain);
        }
    }

    /** Adds one term of a finite difference to the speeds. */
    void addSpeed(Pose shown, Pose next, float factor) {
        addDifference(shown, next, factor, boneSpeeds);
    }

    /** Adds a share of the difference to a pose, and what the difference in speed makes in some seconds. */
    void apply(float share, float seconds, Pose pose) {
        for (int bone = 0; bone < bones.length / WIDTH; bone++) {
            pose.setLocalOffset(bone, pose.localOffset(bone, other).add(at(WIDTH * bone, share, seconds)));
            float squared = at(WIDTH * bone + 3, share, seconds).lengthSquared();
            vector.mul(2 / (1 + squared));
            pose.localRotation(bone, turn).premul(vector.x, vector.y, vector.z, (1 - squared) / (1 + squared));
            pose.setLocalRotation(bone, turn);
            if (scaled) {
                pose.setLocalScale(bone, pose.localScale(bone, other).add(at(WIDTH * bone + 6, share, seconds)));
            }
        }
        for (int morph = 0; morph < morphs.length; morph++) {
            pose.setMorphWeight(morph, pose.morphWeight(morph) + share * morphs[morph]);
        }
        for (int chain = 0; chain < chains.length; chain++) {
            pose.setIkWeight(chain, Math.max(0, Math.min(1, pose.ikWeight(chain) + share * chains[chain])));
        }
    }

    private Vector3f at(int at, float share, float seconds) {
        return vector.set(
                share * bones[at] + seconds * boneSpeeds[at],
                share * bones[at + 1] + seconds * boneSpeeds[at + 1],
                share * bones[at + 2] + seconds * boneSpeeds[at + 2]);
    }

    private void addDifference(Pose shown, Pose next, float factor, float[] dest) {
        for (int bone = 0; bone < bones.length / WIDTH; bone++) {
            int at = WIDTH * bone;
            add(shown.localOffset(bone, vector).sub(next.localOffset(bone, other)), factor, dest, at);
            add(shown.localScale(bone, vector).sub(next.localScale(bone, other)), factor, dest, at + 6);
            shown.localRotation(bone, turn)
                    .mul(next.localRotation(bone, otherTurn).conjugate());
            // Near half a turn, the terms of a finite difference must all go the same way round.
            boolean flips = (Math.abs(turn.w) < 0.5f && dest == boneSpeeds)
                    ? turn.x * bones[at + 3] + turn.y * bones[at + 4] + turn.z * bones[at + 5] < 0
                    : turn.w < 0;
            add(vector.set(turn.x, turn.y, turn.z), factor / (flips ? turn.w - 1 : turn.w + 1), dest, at + 3);
        }
    }

    private static void add(Vector3f difference, float factor, float[] dest, int at) {
        dest[at] += factor * difference.x;
        dest[at + 1] += factor * difference.y;
        dest[at + 2] += factor * difference.z;
    }
}
