package dev.karakuri.animation;

/**
 * The ground under a puppet. It is asked during updates, on their thread, and must not call the puppet. The ground of
 * particle effects has the same shape, so {@code terrain::heightAt} serves both.
 */
@FunctionalInterface
public interface HeightField {
    /** The ground's height at a point, all in world metres. NaN means that there is no ground there. */
    double heightAt(double x, double z);
}
