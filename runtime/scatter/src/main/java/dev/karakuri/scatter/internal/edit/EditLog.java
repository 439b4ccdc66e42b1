package dev.karakuri.scatter.internal.edit;

import dev.karakuri.scatter.internal.ground.Barrier;
import dev.karakuri.scatter.internal.ground.BarrierSet;
import dev.karakuri.scatter.internal.ground.Shape;
import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.Checks;
import dev.karakuri.scatter.internal.math.Disc;
import dev.karakuri.scatter.internal.math.RTree;
import dev.karakuri.scatter.internal.math.SplitMix;
import dev.karakuri.scatter.internal.plan.FixedDiscs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Edits in their order, with indices that say at once whether they hide a disc. Immutable; one more edit costs the
 * logarithm of their number. Nothing is ever moved or taken out: a disc is hidden by an edit that came after it.
 */
public final class EditLog {
    public static final EditLog EMPTY = new EditLog(null, 0, IdSet.EMPTY, RTree.empty(), RTree.empty(), null, -1, 0);

    /** Holds a {@link Clearing}, a planted {@link Disc}, or the {@code Long} id of a removed one. Logs share links. */
    private static final class Link {
        final Object edit;
        final @Nullable Link earlier;

        Link(Object edit, @Nullable Link earlier) {
            this.edit = edit;
            this.earlier = earlier;
        }
    }

    record Clearing(Shape shape, int order) implements Barrier {
        @Override
        public boolean blocks(double x, double y, double radius) {
            return shape.blocks(x, y, radius);
        }

        @Override
        public boolean covers(double minX, double minY, double maxX, double maxY) {
            return shape.covers(minX, minY, maxX, maxY);
        }
    }

    private final @Nullable Link last;
    private final int size;
    private final IdSet removed;
    private final RTree<Clearing> clearings;
    private final RTree<Disc> planted;
    private final @Nullable Disc lastPlanted;
    private final int highestKind;
    private final double largestRadius;

    private EditLog(
            @Nullable Link last,
            int size,
            IdSet removed,
            RTree<Clearing> clearings,
            RTree<Disc> planted,
            @Nullable Disc lastPlanted,
            int highestKind,
            double largestRadius) {
        this.last = last;
        this.size = size;
        this.removed = removed;
        this.clearings = clearings;
        this.planted = planted;
        this.lastPlanted = lastPlanted;
        this.highestKind = highestKind;
        this.largestRadius = largestRadius;
    }

    public EditLog clear(Shape shape) {
        Clearing clearing = new Clearing(shape, size);
        RTree<Clearing> more = clearings.plus(shape.bounds(), clearing);
        return new EditLog(
                new Link(clearing, last), size + 1, removed, more, planted, lastPlanted, highestKind, largestRadius);
    }

    public EditLog remove(long id) {
        return new EditLog(
                new Link(id, last),
                size + 1,
                removed.plus(id),
                clearings,
                planted,
                lastPlanted,
                highestKind,
                largestRadius);
    }

    /** The id that the next planted disc gets. Stored edits name it, so it must never change. */
    public long nextId(double x, double y) {
        return SplitMix.hash(SplitMix.hash(Double.doubleToLongBits(x), Double.doubleToLongBits(y)), size);
    }

    public EditLog plant(double x, double y, double radius, int kind, long id) {
        Checks.between("x", x, -1e22, 1e22);
        Checks.between("y", y, -1e22, 1e22);
        Checks.between("radius", radius, 1e-9, 1e9);
        if (kind < 0) {
            throw new IllegalArgumentException("kind is " + kind + "; need an index from 0");
        }
        Disc disc = new Disc(x, y, radius, kind, id, size);
        RTree<Disc> more = planted.plus(disc.bounds(), disc);
        return new EditLog(
                new Link(disc, last),
                size + 1,
                removed,
                clearings,
                more,
                disc,
                Math.max(highestKind, kind),
                Math.max(largestRadius, radius));
    }

    public int size() {
        return size;
    }

    /** Every disc ever planted, the hidden ones too. */
    public RTree<Disc> planted() {
        return planted;
    }

    public @Nullable Disc lastPlanted() {
        return lastPlanted;
    }

    /** Of the planted discs; -1 if there are none. */
    public int highestKind() {
        return highestKind;
    }

    /** Of the planted discs; 0 if there are none. */
    public double largestRadius() {
        return largestRadius;
    }

    /** What sets two logs apart: the ground that either cleared or planted on, and the ids that only one removed. */
    public record Difference(List<Box> places, List<Long> ids) {}

    /** From the edits since the two parted; null if there are more than {@code most} of those. */
    public @Nullable Difference differenceFrom(EditLog other, int most) {
        Difference found = new Difference(new ArrayList<>(), new ArrayList<>());
        Link mine = last;
        Link theirs = other.last;
        for (int lead = size - other.size, steps = 0; mine != theirs; steps++) {
            if (steps == most) {
                return null;
            }
            Link later = Objects.requireNonNull(lead >= 0 ? mine : theirs);
            if (lead >= 0) {
                mine = later.earlier;
                lead--;
            } else {
                theirs = later.earlier;
                lead++;
            }
            if (later.edit instanceof Clearing clearing) {
                found.places.add(clearing.shape.bounds());
            } else if (later.edit instanceof Disc disc) {
                found.places.add(disc.bounds());
            } else if (later.edit instanceof Long id && removed.contains(id) != other.removed.contains(id)) {
                found.ids.add(id);
            }
        }
        return found;
    }

    /** The edits from the first to the last. */
    List<Object> edits() {
        List<Object> edits = new ArrayList<>(size);
        for (Link link = last; link != null; link = link.earlier) {
            edits.add(link.edit);
        }
        Collections.reverse(edits);
        return edits;
    }

    /** True only if a clearing surely took every disc, but for planted ones, whose centre lies in a box. */
    public boolean clears(double minX, double minY, double maxX, double maxY) {
        return BarrierSet.anyCovers(clearings, minX, minY, maxX, maxY);
    }

    /**
     * Whether a disc was removed, or an edit after {@code order} cleared it or planted another too near it.
     *
     * @param gaps for each kind
     * @param widestGap the largest of those
     */
    public boolean hides(
            double x, double y, double radius, int kind, long id, int order, double[] gaps, double widestGap) {
        return removed.contains(id)
                || isCleared(clearings, x, y, radius, order)
                || isDisplaced(planted, x, y, radius * FixedDiscs.SAFETY, gaps[kind], order, gaps, widestGap);
    }

    private static boolean isCleared(RTree<Clearing> node, double x, double y, double radius, int order) {
        for (int i = 0; i < node.size(); i++) {
            if (node.child(i).isNear(x, y, radius) && isCleared(node.child(i), x, y, radius, order)) {
                return true;
            }
        }
        Clearing clearing = node.item();
        return clearing != null && clearing.order > order && clearing.blocks(x, y, radius);
    }

    /** Later edits tend to lie in later children, so those go first. */
    private static boolean isDisplaced(
            RTree<Disc> node,
            double x,
            double y,
            double radius,
            double gap,
            int order,
            double[] gaps,
            double widestGap) {
        for (int i = node.size() - 1; i >= 0; i--) {
            if (node.child(i).isNear(x, y, radius + widestGap)
                    && isDisplaced(node.child(i), x, y, radius, gap, order, gaps, widestGap)) {
                return true;
            }
        }
        Disc disc = node.item();
        return disc != null && disc.order() > order && disc.overlaps(x, y, radius, Math.max(gap, gaps[disc.kind()]));
    }
}
