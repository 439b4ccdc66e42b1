package dev.karakuri.particles;

/** The height of the terrain. It is called during updates, and must give the same height for the same place. It has the
 * shape of a puppet's {@code HeightField}, so one lambda or method serves both. */
@FunctionalInterface
public interface Ground {
    /** The ground's Y at a place, all in world metres. NaN means that there is no ground there. */
    double heightAt(double x, double z);
}
