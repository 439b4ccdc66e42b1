package dev.karakuri.content.internal.cat;

/** A shape given by the signed distance to its surface, negative inside. The distance need only be right nearby. */
@FunctionalInterface
interface Solid {
    double distance(double x, double y, double z);

    default double distance(Vec point) {
        return distance(point.x(), point.y(), point.z());
    }

    static Solid ball(Vec centre, double radius) {
        return (x, y, z) -> length(x - centre.x(), y - centre.y(), z - centre.z()) - radius;
    }

    static Solid ellipsoid(Vec centre, double radiusX, double radiusY, double radiusZ) {
        return (x, y, z) -> {
            double u = (x - centre.x()) / radiusX;
            double v = (y - centre.y()) / radiusY;
            double w = (z - centre.z()) / radiusZ;
            double scaled = length(u, v, w);
            return scaled < 1e-9 ? -radiusX : scaled * (scaled - 1) / length(u / radiusX, v / radiusY, w / radiusZ);
        };
    }

    /** A tapering capsule. */
    static Solid limb(Vec from, double fromRadius, Vec to, double toRadius) {
        Vec axis = to.minus(from);
        double perSquare = 1 / axis.dot(axis);
        return (x, y, z) -> {
            double dx = x - from.x();
            double dy = y - from.y();
            double dz = z - from.z();
            double along = (dx * axis.x() + dy * axis.y() + dz * axis.z()) * perSquare;
            double t = along < 0 ? 0 : along > 1 ? 1 : along;
            return length(dx - t * axis.x(), dy - t * axis.y(), dz - t * axis.z())
                    - (fromRadius + t * (toRadius - fromRadius));
        };
    }

    /** The union, with a fillet of about the given width where the two meet. */
    default Solid blend(Solid other, double fillet) {
        return (x, y, z) -> smoothMin(distance(x, y, z), other.distance(x, y, z), fillet);
    }

    /** What lies above y = 0, with a rounded rim. */
    default Solid aboveGround(double fillet) {
        return (x, y, z) -> -smoothMin(-distance(x, y, z), y, fillet);
    }

    /** This and its mirror image, blended. */
    default Solid paired(double fillet) {
        return (x, y, z) -> {
            double near = distance(Math.abs(x), y, z);
            return Math.abs(x) > 2 * fillet ? near : smoothMin(near, distance(-Math.abs(x), y, z), fillet);
        };
    }

    /** The outward direction, with detail finer than {@code reach} smoothed away. */
    default Vec normal(Vec point, double reach) {
        double x = point.x();
        double y = point.y();
        double z = point.z();
        return new Vec(
                        distance(x + reach, y, z) - distance(x - reach, y, z),
                        distance(x, y + reach, z) - distance(x, y - reach, z),
                        distance(x, y, z + reach) - distance(x, y, z - reach))
                .unit();
    }

    /** The first point of the surface on a ray that starts outside, and that must hit. */
    default Vec hit(Vec from, Vec direction) {
        Vec point = from;
        for (int step = 0; step < 64; step++) {
            double distance = distance(point);
            if (Math.abs(distance) < 1e-4) {
                break;
            }
            point = point.plus(direction, distance);
        }
        return point;
    }

    private static double smoothMin(double a, double b, double fillet) {
        double overlap = fillet - Math.abs(a - b);
        double nearer = a < b ? a : b;
        return overlap <= 0 ? nearer : nearer - overlap * overlap / (4 * fillet);
    }

    private static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
