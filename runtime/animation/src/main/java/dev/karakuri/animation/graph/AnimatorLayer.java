package dev.karakuri.animation.graph;

import dev.karakuri.animation.BoneMask;
import dev.karakuri.animation.CharacterModel;
import dev.karakuri.animation.HumanBone;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * States that play over the rest of a graph, one at a time: an attack over a run, an aim over a walk.
 *
 * <pre>{@code
 * AnimatorLayer arms = AnimatorLayer.of(slash, stab, guard).masked(HumanBone.SPINE);
 * }</pre>
 *
 * <p>It is empty, and costs nothing, until {@link Animator#play} or a transition from any state starts one of them. A
 * clip that plays once then leaves by itself; anything else stays until {@link Animator#stop}. It changes only what its
 * motions have tracks for. As far as it has the hips, it has the root motion too. Immutable; each option gives a new
 * layer.
 */
public final class AnimatorLayer {
    private static final double USUAL_FADE_IN = 0.1;

    final List<AnimatorState> states;
    final Function<CharacterModel, BoneMask> mask;
    final boolean additive;
    final @Nullable FloatParameter weight;
    final double fadeIn;
    final double fadeOut;

    private AnimatorLayer(
            List<AnimatorState> states,
            Function<CharacterModel, BoneMask> mask,
            boolean additive,
            @Nullable FloatParameter weight,
            double fadeIn,
            double fadeOut) {
        this.states = states;
        this.mask = mask;
        this.additive = additive;
        this.weight = weight;
        this.fadeIn = fadeIn;
        this.fadeOut = fadeOut;
    }

    /** A layer over the whole body, for these states and those that their transitions lead to. */
    public static AnimatorLayer of(AnimatorState... states) {
        return new AnimatorLayer(List.of(states), BoneMask::all, false, null, USUAL_FADE_IN, Transition.USUAL_FADE);
    }

    /** Reaching only these parts of the body and what hangs from them; and the morphs, if the head is among those. */
    public AnimatorLayer masked(HumanBone... parts) {
        List<HumanBone> tops = List.of(parts);
        return new AnimatorLayer(states, model -> maskOf(model, tops), additive, weight, fadeIn, fadeOut);
    }

    /** Reaching only what a mask lets through. It is then for that mask's model alone. */
    public AnimatorLayer masked(BoneMask bones) {
        Objects.requireNonNull(bones, "bones");
        return new AnimatorLayer(states, model -> bones, additive, weight, fadeIn, fadeOut);
    }

    /** Adding its motions' departure from the rest pose to what lies below, instead of replacing that. */
    public AnimatorLayer additive() {
        return new AnimatorLayer(states, mask, true, weight, fadeIn, fadeOut);
    }

    /** Showing as strongly as a parameter says, from 0 to 1. */
    public AnimatorLayer weightedBy(FloatParameter parameter) {
        return new AnimatorLayer(
                states, mask, additive, Objects.requireNonNull(parameter, "parameter"), fadeIn, fadeOut);
    }

    /** Fading in and out over these seconds, instead of 0.1 and 0.2. */
    public AnimatorLayer fading(double inSeconds, double outSeconds) {
        return new AnimatorLayer(
                states,
                mask,
                additive,
                weight,
                Limits.seconds("inSeconds", inSeconds),
                Limits.seconds("outSeconds", outSeconds));
    }

    /** Its states. */
    @Override
    public String toString() {
        return states.stream()
                .map(state -> "\"" + state + "\"")
                .collect(Collectors.joining(", ", "the layer of ", states.isEmpty() ? "no state" : ""));
    }

    private static BoneMask maskOf(CharacterModel model, List<HumanBone> parts) {
        BoneMask mask = BoneMask.of(model);
        for (HumanBone part : parts) {
            int bone = model.humanoid().bone(part);
            if (bone < 0) {
                throw new IllegalArgumentException("the model has no bone that is known to be its " + part.vrmName()
                        + "; name one with CharacterModel.withHumanoid, or give a BoneMask");
            }
            mask = mask.withBranch(model.bones().get(bone).name(), 1);
        }
        int head = model.humanoid().bone(HumanBone.HEAD);
        return mask.withMorphs(head < 0 ? 0 : mask.weight(head));
    }
}
