package dev.karakuri.scatter.internal.plan;

import java.util.function.DoubleUnaryOperator;

/**
 * A sort of disc.
 *
 * @param quantile from a share of its discs to the radius that they lie under
 * @param core the solid share of the radius
 */
public record Kind(String name, DoubleUnaryOperator quantile, double share, double gap, double core) {}
