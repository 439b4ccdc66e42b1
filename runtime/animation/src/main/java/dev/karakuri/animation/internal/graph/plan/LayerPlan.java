package dev.karakuri.animation.internal.graph.plan;

import dev.karakuri.animation.BoneMask;
import java.util.List;

/**
 * One layer of a graph.
 *
 * @param bodyShare how much of the body's place its mask lets it decide
 * @param weight the parameter that weighs it, or -1
 * @param fromAnyState in order of priority
 */
public record LayerPlan(
        BoneMask mask,
        double bodyShare,
        boolean additive,
        int weight,
        double fadeIn,
        double fadeOut,
        List<TransitionPlan> fromAnyState) {}
