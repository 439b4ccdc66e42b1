package dev.karakuri.animation.internal.graph.plan;

/** One condition of a transition: that a parameter lies strictly between two values. Off is 0, and on is 1. */
public record Guard(int parameter, double above, double below) {
    public boolean holdsFor(double value) {
        return value > above && value < below;
    }
}
