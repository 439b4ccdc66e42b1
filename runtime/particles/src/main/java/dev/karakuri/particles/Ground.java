package dev.karakuri.particles;

/** The height of the terrain. It is called during updates, and must give the same height for the same place. */
@FunctionalInterface
public interface Ground {
    /** The ground's Y at a place, all in world metres. */
    double heightAt(double x, double z);
}
