package dev.karakuri.gdxcollision;

import com.badlogic.gdx.maps.MapObject;
import com.badlogic.gdx.maps.objects.CircleMapObject;
import com.badlogic.gdx.maps.objects.EllipseMapObject;
import com.badlogic.gdx.maps.objects.PolygonMapObject;
import com.badlogic.gdx.maps.objects.PolylineMapObject;
import com.badlogic.gdx.maps.objects.RectangleMapObject;
import com.badlogic.gdx.math.Circle;
import com.badlogic.gdx.math.Ellipse;
import com.badlogic.gdx.math.Rectangle;
import dev.karakuri.collision.Mask;
import dev.karakuri.collision.Placement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the shapes of Tiled into the pixels whose centres they cover. Y points up, as libGDX loads them. */
final class ShapeRaster {
    private static final long MOST_PIXELS = 1L << 28;
    private static final int ELLIPSE_CORNERS = 96;

    /** Centres are taken this much lower, so that a slope through them is the same rising to the left as to the right. */
    private static final double BIAS = 1e-3;

    /** The x and y of each corner of each polygon. */
    private final List<double[]> polygons = new ArrayList<>();

    private ShapeRaster() {}

    /** The rectangles, ellipses, polygons and lines among some objects as one placed mask, or null if there are none. */
    static @Nullable Placement of(Iterable<MapObject> objects) {
        ShapeRaster raster = new ShapeRaster();
        objects.forEach(raster::add);
        return raster.polygons.isEmpty() ? null : raster.fill();
    }

    /** Tiled turns an object about the corner that it calls its position. */
    private void add(MapObject object) {
        Object rotation = object.getProperties().get("rotation");
        double radians = rotation instanceof Number degrees ? -Math.toRadians(degrees.doubleValue()) : 0;
        if (object instanceof RectangleMapObject shape) {
            Rectangle box = shape.getRectangle();
            double right = box.x + box.width;
            double top = box.y + box.height;
            if (box.area() > 0) {
                polygons.add(
                        turned(new double[] {box.x, box.y, right, box.y, right, top, box.x, top}, box.x, top, radians));
            }
        } else if (object instanceof EllipseMapObject shape) {
            Ellipse box = shape.getEllipse();
            if (box.area() > 0) {
                polygons.add(turned(ellipse(box.x, box.y, box.width, box.height), box.x, box.y + box.height, radians));
            }
        } else if (object instanceof CircleMapObject shape) {
            Circle circle = shape.getCircle();
            polygons.add(
                    ellipse(circle.x - circle.radius, circle.y - circle.radius, 2 * circle.radius, 2 * circle.radius));
        } else if (object instanceof PolygonMapObject shape) {
            polygons.add(turned(
                    widened(shape.getPolygon().getTransformedVertices()),
                    shape.getPolygon().getX(),
                    shape.getPolygon().getY(),
                    radians));
        } else if (object instanceof PolylineMapObject shape) {
            addLine(turned(
                    widened(shape.getPolyline().getTransformedVertices()),
                    shape.getPolyline().getX(),
                    shape.getPolyline().getY(),
                    radians));
        }
    }

    /** A line is a floor: one pixel thick, below where it was drawn. A steep piece has that pixel to its right. */
    private void addLine(double[] points) {
        for (int at = 2; at < points.length; at += 2) {
            double x0 = points[at - 2];
            double y0 = points[at - 1];
            double x1 = points[at];
            double y1 = points[at + 1];
            double across = Math.abs(y1 - y0) > Math.abs(x1 - x0) ? 1 : 0;
            double down = 1 - across;
            polygons.add(new double[] {x0, y0, x1, y1, x1 + across, y1 - down, x0 + across, y0 - down});
        }
    }

    private static double[] ellipse(double x, double y, double width, double height) {
        double[] corners = new double[2 * ELLIPSE_CORNERS];
        for (int i = 0; i < ELLIPSE_CORNERS; i++) {
            corners[2 * i] = x + width / 2 * (1 + Math.cos(2 * Math.PI * i / ELLIPSE_CORNERS));
            corners[2 * i + 1] = y + height / 2 * (1 + Math.sin(2 * Math.PI * i / ELLIPSE_CORNERS));
        }
        return corners;
    }

    private static double[] widened(float[] values) {
        double[] wide = new double[values.length];
        Arrays.setAll(wide, at -> values[at]);
        return wide;
    }

    private static double[] turned(double[] corners, double x, double y, double radians) {
        for (int at = 0; at < corners.length; at += 2) {
            double across = corners[at] - x;
            double up = corners[at + 1] - y;
            corners[at] = x + across * Math.cos(radians) - up * Math.sin(radians);
            corners[at + 1] = y + across * Math.sin(radians) + up * Math.cos(radians);
        }
        return corners;
    }

    private Placement fill() {
        double[] least = {Double.MAX_VALUE, Double.MAX_VALUE};
        double[] most = {-Double.MAX_VALUE, -Double.MAX_VALUE};
        for (double[] polygon : polygons) {
            for (int at = 0; at < polygon.length; at++) {
                least[at % 2] = Math.min(least[at % 2], Math.floor(polygon[at] + BIAS));
                most[at % 2] = Math.max(most[at % 2], Math.ceil(polygon[at] - BIAS));
            }
        }
        double across = most[0] - least[0];
        double up = most[1] - least[1];
        if (!(Math.max(across, up) <= Mask.MAX_SIDE && across * up <= MOST_PIXELS)) {
            throw new IllegalArgumentException("a collision shape spans " + across + " x " + up
                    + " pixels; need at most " + Mask.MAX_SIDE + " a side and " + MOST_PIXELS + " in all");
        }
        int width = (int) across;
        int height = (int) up;
        BitSet solid = new BitSet();
        for (double[] polygon : polygons) {
            double[] crossings = new double[polygon.length / 2];
            for (int row = 0; row < height; row++) {
                int count = cross(polygon, most[1] - row - 0.5 - BIAS, crossings);
                for (int i = 0; i + 1 < count; i += 2) {
                    solid.set(
                            row * width + column(crossings[i] - least[0], width),
                            row * width + column(crossings[i + 1] - least[0], width));
                }
            }
        }
        Mask mask = Mask.of(width, height, (x, y) -> solid.get(y * width + x));
        return Placement.of(mask).setFlip(false, true).setPosition(least[0], least[1]);
    }

    /** Writes, in rising order, where a level line crosses a polygon's edges, and returns how often. */
    private static int cross(double[] polygon, double y, double[] dest) {
        int count = 0;
        for (int at = 0; at < polygon.length; at += 2) {
            int next = (at + 2) % polygon.length;
            if ((polygon[at + 1] > y) != (polygon[next + 1] > y)) {
                dest[count++] = polygon[at]
                        + (polygon[next] - polygon[at]) * (y - polygon[at + 1]) / (polygon[next + 1] - polygon[at + 1]);
            }
        }
        Arrays.sort(dest, 0, count);
        return count;
    }

    /** The first column whose centre is not before x. */
    private static int column(double x, int width) {
        return (int) Math.max(0, Math.min(Math.ceil(x - 0.5), width));
    }
}
