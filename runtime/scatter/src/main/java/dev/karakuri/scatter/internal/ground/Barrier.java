package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Box;

/** Ground that no disc may touch. What is known of its extent lets searches pass it by. */
@FunctionalInterface
public interface Barrier {
    boolean blocks(double x, double y, double radius);

    /** It blocks no disc that lies outside this. */
    default Box bounds() {
        return Box.EVERYWHERE;
    }

    /** True only if it surely blocks every disc whose centre lies in a box. */
    default boolean covers(double minX, double minY, double maxX, double maxY) {
        return false;
    }
}
