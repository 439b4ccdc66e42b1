package dev.karakuri.physics.internal.contacts;

import java.util.stream.Stream;
import org.joml.Vector3f;

/**
 * Two boxes, by the separating axis test. Where a face's normal parts them soonest, the other box's nearest face is
 * clipped to that face; else two edges cross at one point.
 */
final class BoxBoxDetector {
    /** Edges must part the boxes this much sooner than a face, or a resting box would flip between the two. */
    private static final float EDGE_HANDICAP = 0.005f;

    /** Four corners, and one more for each side that clips them. */
    private static final int MOST_CORNERS = 8;

    private final Vector3f offset = new Vector3f();
    private final Vector3f axis = new Vector3f();
    private final Vector3f onA = new Vector3f();
    private final Vector3f onB = new Vector3f();
    private Vector3f[] polygon = corners();
    private Vector3f[] clipped = corners();

    void collide(Collider a, Collider b, ContactPoints dest) {
        a.centre.sub(b.centre, offset);
        float widest = Float.NEGATIVE_INFINITY;
        int feature = -1;
        for (int tried = 0; tried < 15; tried++) {
            if (tried < 6) {
                axis.set((tried < 3 ? b : a).axes[tried % 3]);
            } else if (a.axes[tried / 3 - 2].cross(b.axes[tried % 3], axis).lengthSquared() > 1e-5f) {
                axis.normalize();
            } else {
                continue;
            }
            float along = axis.dot(offset);
            float gap = Math.abs(along) - a.extent(axis) - b.extent(axis);
            if (!(gap < ContactPoints.MARGIN)) {
                return;
            }
            if (gap > widest + (tried >= 6 && feature < 6 ? EDGE_HANDICAP : 0)) {
                widest = gap;
                feature = tried;
                axis.mul(along < 0 ? -1 : 1, dest.normal);
            }
        }
        if (feature >= 6) {
            int edgeA = feature / 3 - 2;
            int edgeB = feature % 3;
            edgeMiddle(a, edgeA, dest.normal, -1, onA);
            edgeMiddle(b, edgeB, dest.normal, 1, onB);
            Segments.closest(onA, a.axes[edgeA], a.half[edgeA], onB, b.axes[edgeB], b.half[edgeB]);
            dest.add(onB, widest);
        } else if (feature >= 3) {
            dest.normal.negate();
            onFace(b, a, feature - 3, dest);
            dest.swap();
        } else if (feature >= 0) {
            onFace(a, b, feature, dest);
        }
    }

    /** Sets {@code dest} to the middle of that edge along an axis which lies furthest in a direction, times a sign. */
    private static void edgeMiddle(Collider box, int edge, Vector3f direction, float sign, Vector3f dest) {
        dest.set(box.centre);
        for (int side = 1; side <= 2; side++) {
            int other = (edge + side) % 3;
            dest.fma(Math.copySign(box.half[other], sign * box.axes[other].dot(direction)), box.axes[other]);
        }
    }

    /** Adds the corners of {@code a}'s lowest face, as far as it lies over the face of {@code b} that has the normal. */
    private void onFace(Collider a, Collider b, int face, ContactPoints dest) {
        int lowest = a.directionToLocal(dest.normal, axis).maxComponent();
        int first = (lowest + 1) % 3;
        int second = (lowest + 2) % 3;
        for (int corner = 0; corner < 4; corner++) {
            a.centre
                    .sub(b.centre, polygon[corner])
                    .fma(-Math.copySign(a.half[lowest], axis.get(lowest)), a.axes[lowest])
                    .fma(corner < 2 ? a.half[first] : -a.half[first], a.axes[first])
                    .fma(corner % 3 == 0 ? a.half[second] : -a.half[second], a.axes[second]);
        }
        int count = 4;
        for (int side = 0; side < 4; side++) {
            int across = (face + 1 + side / 2) % 3;
            count = clip(count, b.axes[across].mul(side % 2 == 0 ? 1 : -1, axis), b.half[across]);
        }
        for (int corner = 0; corner < count; corner++) {
            float above = polygon[corner].dot(dest.normal) - b.half[face];
            dest.add(polygon[corner].add(b.centre).fma(-above, dest.normal), above);
        }
    }

    /** Keeps the part of the polygon that reaches no further than a limit (Sutherland-Hodgman). Returns its corners. */
    private int clip(int count, Vector3f direction, float limit) {
        int kept = 0;
        for (int corner = 0; corner < count; corner++) {
            Vector3f from = polygon[corner];
            Vector3f to = polygon[(corner + 1) % count];
            float fromBeyond = from.dot(direction) - limit;
            float toBeyond = to.dot(direction) - limit;
            if (fromBeyond <= 0 && kept < MOST_CORNERS) {
                clipped[kept++].set(from);
            }
            if ((fromBeyond <= 0) != (toBeyond <= 0) && kept < MOST_CORNERS) {
                from.lerp(to, fromBeyond / (fromBeyond - toBeyond), clipped[kept++]);
            }
        }
        Vector3f[] old = polygon;
        polygon = clipped;
        clipped = old;
        return kept;
    }

    private static Vector3f[] corners() {
        return Stream.generate(Vector3f::new).limit(MOST_CORNERS).toArray(Vector3f[]::new);
    }
}
