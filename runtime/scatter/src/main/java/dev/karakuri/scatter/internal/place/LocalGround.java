package dev.karakuri.scatter.internal.place;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.plan.AllowedGround;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.UpperLayer;

/**
 * The allowed ground round one tile. A tile asks about hundreds of places, so the cores of the layers above are gathered
 * into a grid once, at the first question that needs them.
 */
public final class LocalGround {
    /** With more discs than this above a tile, making them all costs more than asking about each place. */
    private static final int MOST_GATHERED = 50_000;

    private static final double CELLS_ACROSS = 16;

    private enum Cores {
        NOT_ASKED,
        GATHERED,
        TOO_MANY
    }

    private final AllowedGround ground;
    private final UpperLayer[] above;
    private final NeighbourGrid grid = new NeighbourGrid();
    private final DiscArray found = new DiscArray();
    private Cores cores = Cores.NOT_ASKED;
    private Box tile = Box.EVERYWHERE;
    private Box gathered = Box.EVERYWHERE;
    private double largest;

    LocalGround(Plan plan) {
        ground = plan.ground;
        above = plan.request.above().toArray(new UpperLayer[0]);
    }

    /** The ground on which a tile's discs nearly always end, and so whose cores are gathered. */
    public static Box coreBox(Box tile, double largestRadius) {
        return tile.grown(2 * largestRadius);
    }

    /** Whether the cores of a box are few enough to gather. */
    public static boolean canGather(UpperLayer layer, Box box) {
        return layer.discsIn(box) <= MOST_GATHERED;
    }

    void enter(Box tile, double largestRadius) {
        this.tile = tile;
        largest = largestRadius;
        cores = Cores.NOT_ASKED;
    }

    boolean allows(double x, double y, double radius, double gap) {
        if (cores == Cores.TOO_MANY) {
            return ground.allows(x, y, radius, gap);
        }
        if (!ground.allowsInTheOpen(x, y, radius, gap)) {
            return false;
        }
        if (above.length == 0) {
            return true;
        }
        if (cores == Cores.NOT_ASKED && !gather()) {
            return ground.allows(x, y, radius, gap);
        }
        if (gathered.holds(x - radius, y - radius) && gathered.holds(x + radius, y + radius)) {
            return !grid.touches(x, y, radius);
        }
        for (UpperLayer layer : above) {
            if (layer.touchesCore(x, y, radius)) {
                return false;
            }
        }
        return true;
    }

    private boolean gather() {
        gathered = coreBox(tile, largest);
        found.clear();
        for (UpperLayer layer : above) {
            if (!canGather(layer, gathered)) {
                cores = Cores.TOO_MANY;
                return false;
            }
            layer.collectCores(gathered.grown(4 * Math.ulp(gathered.farthest())), found);
        }
        double cell = Math.max(gathered.width(), gathered.height()) / Math.max(CELLS_ACROSS, Math.sqrt(found.size()));
        grid.reset(gathered, Math.max(cell, largest), largest, 0);
        for (int i = 0; i < found.size(); i++) {
            grid.add(found.x(i), found.y(i), found.radius(i), 0);
        }
        cores = Cores.GATHERED;
        return true;
    }
}
