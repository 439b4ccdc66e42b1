package dev.karakuri.scatter.internal.query;

import dev.karakuri.scatter.internal.edit.EditLog;
import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.DiscArray;
import dev.karakuri.scatter.internal.plan.Plan;
import dev.karakuri.scatter.internal.plan.SizeBand;
import dev.karakuri.scatter.internal.tiles.CoreLayer;
import dev.karakuri.scatter.internal.tiles.TileGenerator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The discs that a field shows: its tiles' and its fixed ones, less those that are hidden, and those planted. */
public final class FieldView {
    public final TileGenerator tiles;
    public final Plan plan;
    public final CoreLayer cores;
    public final EditLog edits;

    final SizeBand[] bands;
    /** A long search goes in steps of this length, so that it makes no tiles beyond what it finds. */
    final double step;

    final EmptyCircle empty = new EmptyCircle();

    /** The fields whose cores hide this one's placed discs. */
    final Canopy[] canopies;

    final double widestGap;
    private final CoreLayer.Removed removed = this::isEditedAway;

    /**
     * @param plantedOnly whether the discs were placed clear of its other cores
     * @param filters one for each of its bands whose cores count
     */
    record Canopy(FieldView field, boolean plantedOnly, List<CoreFilter> filters) {}

    public FieldView(TileGenerator tiles) {
        this(tiles, new CoreLayer(tiles), EditLog.EMPTY, new Canopy[0]);
    }

    private FieldView(TileGenerator tiles, CoreLayer cores, EditLog edits, Canopy[] canopies) {
        this.tiles = tiles;
        this.cores = cores;
        this.edits = edits;
        this.canopies = canopies;
        plan = tiles.plan;
        bands = plan.bands.toArray(new SizeBand[0]);
        step = plan.bands.stream().mapToDouble(SizeBand::reach).min().orElse(Double.MAX_VALUE);
        widestGap = Arrays.stream(plan.gaps).max().orElse(0);
    }

    public FieldView withEdits(EditLog log) {
        if (log.highestKind() >= plan.gaps.length) {
            throw new IllegalArgumentException(
                    "a planted disc's kind is " + log.highestKind() + "; need 0 to " + (plan.gaps.length - 1));
        }
        if (log.highestKind() >= 0) {
            plan.checkCoordinate(log.planted().bounds().farthest());
        }
        return new FieldView(tiles, cores, log, canopies);
    }

    /** Replaces any earlier view of the same tiles. */
    public FieldView yieldingTo(FieldView above) {
        if (above.tiles == tiles) {
            throw new IllegalArgumentException("above has this field's own discs; need another layer");
        }
        List<Canopy> more = new ArrayList<>(Arrays.asList(canopies));
        more.removeIf(canopy -> canopy.field.tiles == above.tiles);
        boolean plantedOnly = plan.request.above().contains(above.cores);
        if (!plantedOnly || above.edits.highestKind() >= 0) {
            List<CoreFilter> filters = new ArrayList<>();
            for (SizeBand band : above.bands) {
                if (!plantedOnly && band.sizes().largestCore(above.plan.cores) > 0) {
                    filters.add(new CoreFilter(above, band));
                }
            }
            more.add(new Canopy(above, plantedOnly, filters));
        }
        return more.isEmpty() && canopies.length == 0
                ? this
                : new FieldView(tiles, cores, edits, more.toArray(new Canopy[0]));
    }

    /** As {@link TileGenerator#prefetch}, for all that a query of the box needs. */
    public int prefetch(double minX, double minY, double maxX, double maxY, int budget) {
        int left = tiles.prefetch(minX, minY, maxX, maxY, budget);
        double margin = plan.request.sizes().largest();
        for (Canopy canopy : canopies) {
            if (!canopy.plantedOnly) {
                left = canopy.field.tiles.prefetch(minX - margin, minY - margin, maxX + margin, maxY + margin, left);
                canopy.field.tiles.trim();
            }
        }
        tiles.trim();
        return Math.max(0, left);
    }

    /** Takes those that {@link #hides} out of a list of the tiles' discs. */
    void dropHidden(DiscArray discs) {
        if (edits.size() == 0 && canopies.length == 0) {
            return;
        }
        int kept = 0;
        for (int i = 0; i < discs.size(); i++) {
            boolean hidden = isEditedAway(discs, i);
            for (int j = 0; j < canopies.length && !hidden; j++) {
                hidden = canopies[j].field.touchesCoreByHand(
                        discs.x(i), discs.y(i), discs.radius(i), canopies[j].plantedOnly);
            }
            if (!hidden) {
                discs.move(i, kept++);
            }
        }
        discs.truncate(kept);
        for (Canopy canopy : canopies) {
            for (int i = 0; i < canopy.filters.size(); i++) {
                canopy.filters.get(i).dropTouching(discs);
            }
        }
    }

    /** Whether one of a tile's discs is hidden. */
    boolean hides(DiscArray discs, int index) {
        if (isEditedAway(discs, index)) {
            return true;
        }
        for (Canopy canopy : canopies) {
            if (canopy.field.touchesCore(discs.x(index), discs.y(index), discs.radius(index), canopy.plantedOnly)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a fixed or planted disc is hidden. */
    boolean hides(Disc disc) {
        return isEditedAway(disc.x(), disc.y(), disc.radius(), disc.kind(), disc.id(), disc.order());
    }

    boolean isEditedAway(DiscArray discs, int index) {
        return isEditedAway(
                discs.x(index), discs.y(index), discs.radius(index), discs.kind(index), discs.id(index), -1);
    }

    private boolean isEditedAway(double x, double y, double radius, int kind, long id, int order) {
        return edits.size() > 0 && edits.hides(x, y, radius, kind, id, order, plan.gaps, widestGap);
    }

    private boolean touchesCoreByHand(double x, double y, double radius, boolean plantedOnly) {
        return cores.touchesCore(edits.planted(), x, y, radius, removed)
                || (!plantedOnly && cores.touchesCore(plan.request.fixed().tree(), x, y, radius, removed));
    }

    /** Leaves this field's own canopies out, so that a chain of layers costs no more than their sum. */
    private boolean touchesCore(double x, double y, double radius, boolean plantedOnly) {
        boolean touches = cores.touchesCore(edits.planted(), x, y, radius, removed);
        if (!touches && !plantedOnly) {
            touches = cores.touchesCore(x, y, radius, removed);
            tiles.trim();
        }
        return touches;
    }
}
