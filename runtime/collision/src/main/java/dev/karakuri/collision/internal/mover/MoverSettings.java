package dev.karakuri.collision.internal.mover;

/**
 * What a mover was built with.
 *
 * @param upX with {@code upY}, a unit vector along an axis
 * @param hasFloors false for a view from above, where everything is a wall
 * @param floorCosine with {@code floorTangent}, of the steepest floor
 * @param largestPixel 0 to take it from the body's size
 */
public record MoverSettings(
        boolean hasFloors,
        double upX,
        double upY,
        double floorCosine,
        double floorTangent,
        double stepHeight,
        double largestPixel,
        int solidLayers) {
    /** Lets a slope of exactly the steepest angle pass, whatever the rounding. */
    private static final double SLACK = 1e-9;

    double sideX() {
        return Math.abs(upY);
    }

    double sideY() {
        return Math.abs(upX);
    }

    /** The part of a vector that points up. */
    double up(double x, double y) {
        return x * upX + y * upY;
    }

    double side(double x, double y) {
        return x * sideX() + y * sideY();
    }

    /** Whether a surface is flat enough to stand on, by the upward part of its normal. */
    boolean isFloor(double facingUp) {
        return hasFloors && facingUp >= floorCosine - SLACK;
    }

    /** The highest riser in the stairs that pixels make of a floor like this one. */
    double pixelStep(SurfaceContact contact) {
        return pixelStep(contact.grain, contact.isTurned);
    }

    double pixelStep(double grain, boolean isTurned) {
        return grain * (Math.max(1, Math.ceil(floorTangent - SLACK)) + (isTurned ? 1 : 0));
    }
}
