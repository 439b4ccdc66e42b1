package dev.karakuri.collision;

import dev.karakuri.collision.internal.bits.Pixels;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.NoninvertibleTransformException;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Every query done pixel by pixel, with the JDK's geometry in place of ours. */
final class Plain {
    private Plain() {}

    /** A placement near the origin: one time in three upright, and mostly at a size of its own. */
    static Placement place(Mask mask, Random random, double spread) {
        Placement placement = Placement.of(mask)
                .setPosition(random.nextDouble(-spread, spread), random.nextDouble(-spread, spread))
                .setPivot(random.nextDouble() * mask.width(), random.nextDouble() * mask.height())
                .setFlip(random.nextInt(4) == 0, random.nextInt(4) == 0);
        if (random.nextInt(3) > 0) {
            placement.setDegrees(random.nextInt(4) == 0 ? 90 * random.nextInt(-5, 5) : random.nextDouble(-400, 400));
        }
        if (random.nextBoolean()) {
            placement.setScale(
                    random.nextDouble(0.3, 3) * (random.nextInt(6) == 0 ? -1 : 1), random.nextDouble(0.3, 3));
        }
        return placement;
    }

    static AffineTransform toWorld(Placement p) {
        AffineTransform transform = AffineTransform.getTranslateInstance(p.x(), p.y());
        transform.rotate(Math.toRadians(p.degrees()));
        transform.scale(p.scaleX(), p.scaleY());
        transform.translate(-p.pivotX(), -p.pivotY());
        transform.translate(
                p.flipX() ? p.mask().width() : 0, p.flipY() ? p.mask().height() : 0);
        transform.scale(p.flipX() ? -1 : 1, p.flipY() ? -1 : 1);
        return transform;
    }

    static AffineTransform toLocal(Placement placement) {
        try {
            return toWorld(placement).createInverse();
        } catch (NoninvertibleTransformException e) {
            throw new AssertionError(e);
        }
    }

    static boolean contains(Placement placement, double x, double y) {
        Point2D local = toLocal(placement).transform(new Point2D.Double(x, y), null);
        return placement.mask().isSolid((int) Math.floor(local.getX()), (int) Math.floor(local.getY()));
    }

    /** The documented choice of the grid. */
    static Placement grid(Placement a, Placement b) {
        double[] first = rank(a);
        double[] second = rank(b);
        return Arrays.compare(first, second) <= 0 ? a : b;
    }

    static Mask shared(Placement grid, Placement other) {
        AffineTransform across = toLocal(other);
        across.concatenate(toWorld(grid));
        return Mask.of(grid.mask().width(), grid.mask().height(), (x, y) -> {
            Point2D point = across.transform(new Point2D.Double(x + 0.5, y + 0.5), null);
            return grid.mask().isSolid(x, y)
                    && other.mask().isSolid((int) Math.floor(point.getX() + Pixels.TOLERANCE), (int)
                            Math.floor(point.getY() + Pixels.TOLERANCE));
        });
    }

    static boolean overlapsBox(Placement placement, Box box) {
        AffineTransform transform = toWorld(placement);
        Mask mask = placement.mask();
        for (int y = 0; y < mask.height(); y++) {
            for (int x = 0; x < mask.width(); x++) {
                if (mask.isSolid(x, y)) {
                    Shape square = transform.createTransformedShape(new Rectangle2D.Double(x, y, 1, 1));
                    if (square.intersects(box.x(), box.y(), box.width(), box.height())) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    /** The four edges of every solid pixel in the world, each as x0, y0, x1, y1. */
    static List<double[]> edges(Placement placement) {
        AffineTransform transform = toWorld(placement);
        List<double[]> edges = new ArrayList<>();
        for (int y = 0; y < placement.mask().height(); y++) {
            for (int x = 0; x < placement.mask().width(); x++) {
                if (placement.mask().isSolid(x, y)) {
                    double[] corners = {x, y, x + 1, y, x + 1, y + 1, x, y + 1, x, y};
                    transform.transform(corners, 0, corners, 0, 5);
                    for (int at = 0; at < 8; at += 2) {
                        edges.add(Arrays.copyOfRange(corners, at, at + 4));
                    }
                }
            }
        }
        return edges;
    }

    static double distance(List<double[]> edges, double x, double y) {
        return edges.stream()
                .mapToDouble(edge -> Line2D.ptSegDist(edge[0], edge[1], edge[2], edge[3], x, y))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** The share of a move at which a point first crosses an edge, or infinity. */
    static double crossing(List<double[]> edges, double x, double y, double moveX, double moveY) {
        double first = Double.POSITIVE_INFINITY;
        for (double[] edge : edges) {
            double alongX = edge[2] - edge[0];
            double alongY = edge[3] - edge[1];
            double cross = moveX * alongY - moveY * alongX;
            double time = ((edge[0] - x) * alongY - (edge[1] - y) * alongX) / cross;
            double share = ((edge[0] - x) * moveY - (edge[1] - y) * moveX) / cross;
            if (time >= 0 && time <= 1 && share >= 0 && share <= 1) {
                first = Math.min(first, time);
            }
        }
        return first;
    }

    private static double[] rank(Placement p) {
        double angle = (p.degrees() % 360 + 360) % 360;
        boolean plain = angle == 0 && Math.abs(p.scaleX()) == 1 && Math.abs(p.scaleY()) == 1;
        Point2D corner = toWorld(p)
                .transform(
                        new Point2D.Double(
                                p.flipX() ? p.mask().width() : 0,
                                p.flipY() ? p.mask().height() : 0),
                        null);
        return new double[] {plain ? 0 : 1, Math.abs(p.scaleX() * p.scaleY()), angle, corner.getX(), corner.getY()};
    }
}
