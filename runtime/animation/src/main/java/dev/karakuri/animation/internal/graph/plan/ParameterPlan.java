package dev.karakuri.animation.internal.graph.plan;

/**
 * One parameter of a graph.
 *
 * @param seconds for a trigger, how long it waits to be used; otherwise how long a change is eased
 */
public record ParameterPlan(String name, boolean trigger, double initial, double seconds) {}
