package dev.karakuri.animation;

/**
 * The ground under a puppet, where one place can have several heights: a ray cast straight down into the game's world.
 * It is asked about a dozen times for a pose, during updates and on their thread, and must not call the puppet.
 */
@FunctionalInterface
public interface GroundProbe {
    /** The height of the first ground below a point, all in world metres. NaN means that there is none. */
    double heightBelow(double x, double y, double z);
}
