package dev.karakuri.scatter.internal.math;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An immutable R-tree (Guttman, 1984), and each node of it. Adding copies one path from the root, so every earlier tree
 * stays valid. Searches recurse over the nodes themselves, since a visitor with state would have to be allocated.
 */
public final class RTree<T> {
    private static final int MOST_CHILDREN = 8;
    /** Boxes are widened by this share of their coordinates, so that rounding never hides an item. */
    private static final double SLACK = 1e-14;

    private final double minX;
    private final double minY;
    private final double maxX;
    private final double maxY;
    private final RTree<?>[] children;
    private final @Nullable T item;

    private RTree(Box bounds, T item) {
        double slack = SLACK * bounds.farthest();
        minX = bounds.minX() - slack;
        minY = bounds.minY() - slack;
        maxX = bounds.maxX() + slack;
        maxY = bounds.maxY() + slack;
        children = new RTree<?>[0];
        this.item = item;
    }

    private RTree(RTree<?>... children) {
        double left = Double.POSITIVE_INFINITY;
        double top = Double.POSITIVE_INFINITY;
        double right = Double.NEGATIVE_INFINITY;
        double bottom = Double.NEGATIVE_INFINITY;
        for (RTree<?> child : children) {
            left = Math.min(left, child.minX);
            top = Math.min(top, child.minY);
            right = Math.max(right, child.maxX);
            bottom = Math.max(bottom, child.maxY);
        }
        minX = left;
        minY = top;
        maxX = right;
        maxY = bottom;
        this.children = children;
        item = null;
    }

    public static <T> RTree<T> empty() {
        return new RTree<>();
    }

    /** This tree with one more item, whose bounds are finite. */
    public RTree<T> plus(Box bounds, T added) {
        RTree<T> root = insert(new RTree<>(bounds, added));
        return root.size() > MOST_CHILDREN ? new RTree<>(root.halves()) : root;
    }

    /** This tree with an item under each of several boxes, so that a search may meet it more than once. */
    public RTree<T> plus(List<Box> pieces, T added) {
        RTree<T> tree = this;
        for (Box piece : pieces) {
            tree = tree.plus(piece, added);
        }
        return tree;
    }

    /** What a leaf holds; null for any other node. */
    public @Nullable T item() {
        return item;
    }

    /** The number of children, which for a root is 0 only if it holds nothing. */
    public int size() {
        return children.length;
    }

    @SuppressWarnings("unchecked") // Only nodes of this tree are put there.
    public RTree<T> child(int index) {
        return (RTree<T>) children[index];
    }

    public Box bounds() {
        return new Box(minX, minY, maxX, maxY);
    }

    public boolean overlaps(double left, double top, double right, double bottom) {
        return left <= maxX && right >= minX && top <= maxY && bottom >= minY;
    }

    /** Whether anything here may lie within {@code reach} of a point. */
    public boolean isNear(double x, double y, double reach) {
        double wide = reach * (1 + SLACK);
        return overlaps(x - wide, y - wide, x + wide, y + wide);
    }

    /** No item is nearer to the point. */
    public double distanceFrom(double x, double y) {
        return Box.distance(minX, minY, maxX, maxY, x, y);
    }

    /** Whether anything here may lie within {@code reach} of the endless line through a point along a unit vector. */
    public boolean isNearLine(double x, double y, double alongX, double alongY, double reach) {
        double aside = ((minX + maxX) / 2 - x) * alongY - ((minY + maxY) / 2 - y) * alongX;
        double half = (Math.abs(alongY) * (maxX - minX) + Math.abs(alongX) * (maxY - minY)) / 2;
        return Math.abs(aside) <= half + reach + SLACK * (Math.abs(x) + Math.abs(y) + reach);
    }

    /** The result may have one child too many. */
    private RTree<T> insert(RTree<T> leaf) {
        if (children.length == 0 || children[0].item != null) {
            RTree<?>[] more = Arrays.copyOf(children, children.length + 1);
            more[children.length] = leaf;
            return new RTree<>(more);
        }
        int chosen = leastEnlargedBy(leaf);
        RTree<T> grown = child(chosen).insert(leaf);
        if (grown.size() <= MOST_CHILDREN) {
            RTree<?>[] changed = children.clone();
            changed[chosen] = grown;
            return new RTree<>(changed);
        }
        RTree<?>[] halves = grown.halves();
        RTree<?>[] more = Arrays.copyOf(children, children.length + 1);
        more[chosen] = halves[0];
        more[children.length] = halves[1];
        return new RTree<>(more);
    }

    /** By perimeter, since a row of boxes has almost no area. A node's own size counts a little, so a giant draws few. */
    private int leastEnlargedBy(RTree<T> leaf) {
        int chosen = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < children.length; i++) {
            RTree<?> child = children[i];
            double width = Math.max(child.maxX, leaf.maxX) - Math.min(child.minX, leaf.minX);
            double height = Math.max(child.maxY, leaf.maxY) - Math.min(child.minY, leaf.minY);
            double cost = width + height - 0.9 * child.halfPerimeter();
            if (cost < least) {
                least = cost;
                chosen = i;
            }
        }
        return chosen;
    }

    private RTree<?>[] halves() {
        RTree<?>[] across = halves(Comparator.comparingDouble(node -> node.minX + node.maxX));
        RTree<?>[] down = halves(Comparator.comparingDouble(node -> node.minY + node.maxY));
        double acrossCost = across[0].halfPerimeter() + across[1].halfPerimeter();
        return acrossCost <= down[0].halfPerimeter() + down[1].halfPerimeter() ? across : down;
    }

    private RTree<?>[] halves(Comparator<RTree<?>> order) {
        RTree<?>[] sorted = children.clone();
        Arrays.sort(sorted, order);
        int half = (sorted.length + 1) / 2;
        return new RTree<?>[] {
            new RTree<T>(Arrays.copyOf(sorted, half)), new RTree<T>(Arrays.copyOfRange(sorted, half, sorted.length))
        };
    }

    private double halfPerimeter() {
        return maxX - minX + maxY - minY;
    }
}
