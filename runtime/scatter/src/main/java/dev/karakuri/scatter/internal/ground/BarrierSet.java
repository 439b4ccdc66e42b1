package dev.karakuri.scatter.internal.ground;

import dev.karakuri.scatter.internal.math.Box;
import dev.karakuri.scatter.internal.math.RTree;
import java.util.ArrayList;
import java.util.List;

/** Any number of barriers, of which only those near a disc are asked, and those whose extent is not known. */
public final class BarrierSet implements Barrier {
    private final RTree<Barrier> bounded;
    private final Barrier[] unbounded;

    public BarrierSet(List<Barrier> barriers) {
        RTree<Barrier> tree = RTree.empty();
        List<Barrier> rest = new ArrayList<>();
        for (Barrier barrier : barriers) {
            if (barrier.bounds().equals(Box.EVERYWHERE)) {
                rest.add(barrier);
            } else {
                tree = tree.plus(barrier.pieces(), barrier);
            }
        }
        bounded = tree;
        unbounded = rest.toArray(new Barrier[0]);
    }

    public boolean isEmpty() {
        return bounded.size() == 0 && unbounded.length == 0;
    }

    @Override
    public boolean blocks(double x, double y, double radius) {
        if (blocks(bounded, x, y, radius)) {
            return true;
        }
        for (Barrier barrier : unbounded) {
            if (barrier.blocks(x, y, radius)) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean covers(double minX, double minY, double maxX, double maxY) {
        return anyCovers(bounded, minX, minY, maxX, maxY);
    }

    private static boolean blocks(RTree<Barrier> node, double x, double y, double radius) {
        for (int i = 0; i < node.size(); i++) {
            if (node.child(i).isNear(x, y, radius) && blocks(node.child(i), x, y, radius)) {
                return true;
            }
        }
        Barrier barrier = node.item();
        return barrier != null && barrier.blocks(x, y, radius);
    }

    /** Whether one of a tree's barriers {@link #covers} a box. */
    public static boolean anyCovers(RTree<? extends Barrier> node, double minX, double minY, double maxX, double maxY) {
        if (!node.isNear(minX, minY, 0) || !node.isNear(maxX, maxY, 0)) {
            return false;
        }
        for (int i = 0; i < node.size(); i++) {
            if (anyCovers(node.child(i), minX, minY, maxX, maxY)) {
                return true;
            }
        }
        Barrier barrier = node.item();
        return barrier != null && barrier.covers(minX, minY, maxX, maxY);
    }
}
