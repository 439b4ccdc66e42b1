package dev.karakuri.animation.internal.graph.blend;

import dev.karakuri.animation.internal.graph.clip.GroundMove;

/** A blend at one point of its space: scratch space that is filled stage by stage. */
public final class Mix {
    public static final int CORNERS = 3;

    /** The weight of each corner of the cell. They sum to 1. */
    public final double[] weights = new double[CORNERS];

    /** The root's twist in a second. */
    public final GroundMove velocity = new GroundMove();

    /** Units of phase in a second. */
    public double rate;

    /** The summed weight of the clips that keep to the phase. */
    public double pacedWeight;

    /** The root's twist for one unit of phase. */
    final GroundMove stride = new GroundMove();

    /** How far the body is from the root, so that its feet hold. */
    final GroundMove sway = new GroundMove();

    int cell;
    double rightStep;

    void set(int newCell, double first, double second, double third) {
        cell = newCell;
        weights[0] = first;
        weights[1] = second;
        weights[2] = third;
    }
}
