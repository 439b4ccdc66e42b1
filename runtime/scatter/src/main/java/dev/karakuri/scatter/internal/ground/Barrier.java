package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Box;
import java.util.List;

/** Ground that no disc may touch. What is known of its extent lets searches pass it by. */
@FunctionalInterface
public interface Barrier {
    boolean blocks(double x, double y, double radius);

    /** It blocks no disc that lies outside this. */
    default Box bounds() {
        return Box.EVERYWHERE;
    }

    /** Boxes that together hold it, more closely than its bounds where it is long and thin. */
    default List<Box> pieces() {
        return List.of(bounds());
    }

    /** True only if it surely blocks every disc whose centre lies in a box. */
    default boolean covers(double minX, double minY, double maxX, double maxY) {
        return false;
    }
}
