package dev.karakuri.scatter.internal.math;

/**
 * A disc that the caller placed: a fixed one, or one that an edit planted.
 *
 * @param order for a planted disc, the number of its edit; for a fixed one, which comes before all edits, negative
 */
public record Disc(double x, double y, double radius, int kind, long id, int order) {
    public Box bounds() {
        return Box.around(x, y, radius);
    }

    /** Whether another disc overlaps this one, grown by {@code gap}. */
    public boolean overlaps(double otherX, double otherY, double otherRadius, double gap) {
        double dx = x - otherX;
        double dy = y - otherY;
        double apart = otherRadius + radius + gap;
        return dx * dx + dy * dy < apart * apart;
    }

    /** Whether a centre lies in a half-open box or, with {@code touching}, whether its disc overlaps the box. */
    public static boolean isIn(
            double x, double y, double radius, double minX, double minY, double maxX, double maxY, boolean touching) {
        boolean inside = x >= minX && x < maxX && y >= minY && y < maxY;
        if (inside || !touching) {
            return inside;
        }
        double dx = Math.max(0, Math.max(minX - x, x - maxX));
        double dy = Math.max(0, Math.max(minY - y, y - maxY));
        return dx * dx + dy * dy < radius * radius;
    }
}
