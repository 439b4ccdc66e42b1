package dev.karakuri.collision.internal.narrowphase;

import dev.karakuri.collision.internal.math.Aabb;

/** The area, bounds and contact of an overlay. */
public final class OverlapMeasures {
    private final PixelTally tally = new PixelTally();
    private final NearestPixel nearest = new NearestPixel();

    public double area(MaskPair overlay) {
        return count(overlay, 0, 0) * overlay.grid.pixelArea();
    }

    public boolean bounds(MaskPair overlay, Aabb dest) {
        if (count(overlay, 0, 0) == 0) {
            dest.setEdges(0, 0, 0, 0);
            return false;
        }
        overlay.grid.boxAround(tally.left, tally.top, tally.right, tally.bottom, dest);
        return true;
    }

    public boolean contact(MaskPair overlay, Manifold dest) {
        double area = area(overlay);
        if (area == 0) {
            dest.set(0, 0, 0, 0, 0);
            return false;
        }
        PlacedMask grid = overlay.grid;
        overlay.scan(0, 0, nearest.reset(tally.centreX(), tally.centreY()));

        // The slope of the area, by central differences. Deep inside it is flat, so look further until an edge shows.
        int slopeX = 0;
        int slopeY = 0;
        double furthest = (grid.diameter() + overlay.sampled.diameter()) / grid.shortSide();
        for (int step = 1; slopeX == 0 && slopeY == 0 && step <= Math.min(furthest, 1 << 30) && step > 0; step *= 2) {
            slopeX = count(overlay, -step, 0) - count(overlay, step, 0);
            slopeY = count(overlay, 0, -step) - count(overlay, 0, step);
        }
        if (slopeX == 0 && slopeY == 0 && overlay.order != 0) {
            slopeY = -1;
        }
        double alongX = slopeX * grid.perStepX;
        double alongY = slopeY * grid.perStepY;
        double length = Math.sqrt(alongX * alongX + alongY * alongY);
        double scale = length == 0 ? 0 : (overlay.order <= 0 ? 1 : -1) / length;
        dest.set(
                area,
                grid.worldX(nearest.x + 0.5, nearest.y + 0.5),
                grid.worldY(nearest.x + 0.5, nearest.y + 0.5),
                (grid.cos * alongX - grid.sin * alongY) * scale,
                (grid.sin * alongX + grid.cos * alongY) * scale);
        return true;
    }

    private int count(MaskPair overlay, int shiftX, int shiftY) {
        overlay.scan(shiftX, shiftY, tally.reset());
        return tally.count;
    }
}
