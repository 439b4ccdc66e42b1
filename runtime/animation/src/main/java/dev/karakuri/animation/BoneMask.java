package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import java.util.Arrays;

/**
 * How much of a layer reaches each bone of one model, and its morphs. Immutable; each {@code with} gives a new mask.
 */
public final class BoneMask {
    private final CharacterModel model;
    final float[] bones;
    final float morphs;

    private BoneMask(CharacterModel model, float[] bones, float morphs) {
        this.model = model;
        this.bones = bones;
        this.morphs = morphs;
    }

    /**
     * Lets through these bones and all below them, and no morphs. Names are matched as {@link Puppet#bone(String)}
     * does.
     */
    public static BoneMask of(CharacterModel model, String... bones) {
        BoneMask mask = new BoneMask(model, new float[model.rig.boneCount], 0);
        for (String bone : bones) {
            mask = mask.withBranch(bone, 1);
        }
        return mask;
    }

    /** Lets through every bone and morph. */
    public static BoneMask all(CharacterModel model) {
        float[] bones = new float[model.rig.boneCount];
        Arrays.fill(bones, 1);
        return new BoneMask(model, bones, 1);
    }

    /** This mask with a weight, from 0 to 1, for a bone and all below it. */
    public BoneMask withBranch(String bone, float weight) {
        Require.share("weight", weight);
        boolean[] top = new boolean[bones.length];
        top[model.names.requireBone(bone)] = true;
        boolean[] branch = model.rig.withDescendants(top);
        float[] weights = bones.clone();
        for (int i = 0; i < weights.length; i++) {
            weights[i] = branch[i] ? weight : weights[i];
        }
        return new BoneMask(model, weights, morphs);
    }

    /** How much it lets through to a bone, from 0 to 1. */
    public float weight(int bone) {
        return bones[Require.index("bone", bone, bones.length)];
    }

    /** How much it lets through to the morphs, from 0 to 1. */
    public float morphWeight() {
        return morphs;
    }

    /** Its weights for bones, if it was made for this model. */
    float[] bonesFor(CharacterModel wanted) {
        if (model != wanted) {
            throw Require.broken("mask", "for " + model, "one made for " + wanted);
        }
        return bones;
    }

    /** This mask with a weight, from 0 to 1, for every morph. */
    public BoneMask withMorphs(float weight) {
        return new BoneMask(model, bones, Require.share("weight", weight));
    }
}
