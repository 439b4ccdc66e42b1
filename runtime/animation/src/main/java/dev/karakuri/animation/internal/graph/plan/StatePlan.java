package dev.karakuri.animation.internal.graph.plan;

import dev.karakuri.animation.internal.graph.blend.Blend;
import java.util.List;

/**
 * One state of a graph.
 *
 * @param x with {@code y}, the parameter on an axis of its blend, or -1
 * @param transitions in order of priority
 */
public record StatePlan(String name, int layer, Blend blend, int x, int y, List<TransitionPlan> transitions) {}
