package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.AxisInterval;
import dev.karakuri.collision.internal.math.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Some of the bodies of a world, in one {@link UniformGrid} for each {@linkplain GridClasses class}. Grids are
 * rebuilt whole, which is quicker than updating them when most bodies move. Until then, bodies that changed are looked
 * at one by one; once that has cost about as much as a rebuild would, it is rebuilt.
 */
final class HierarchicalGrid {
    /** A rebuild costs about as much for each body as this many box tests. */
    private static final int REBUILD_COST = 8;

    private final BodyTable bodies;
    private final AabbTable boxes;
    private final IntList members = new IntList();
    private final IntList changes = new IntList();
    private final GridClasses classes = new GridClasses();

    /** Those that hold anything. */
    private final List<UniformGrid> grids = new ArrayList<>();

    private final IntList found = new IntList();
    private final Aabb box = new Aabb();
    private final Aabb probe = new Aabb();
    private int removed;
    private long debt;

    // By slot: one more than its position among the members, or 0; and whether the grids are wrong about it.
    private int[] positions = new int[0];
    private boolean[] changed = new boolean[0];

    // By member, during a rebuild: its grid, or null for an empty box; and its place in that grid's table.
    private @Nullable UniformGrid[] gridOf = new UniformGrid[0];
    private int[] placeOf = new int[0];

    /** Takes the boxes to sort the bodies by, which hold their own. */
    HierarchicalGrid(BodyTable bodies, AabbTable boxes) {
        this.bodies = bodies;
        this.boxes = boxes;
    }

    void reserve(int slots) {
        positions = Arrays.copyOf(positions, slots);
        changed = Arrays.copyOf(changed, slots);
    }

    int size() {
        return members.size;
    }

    int slot(int member) {
        return members.items[member];
    }

    /** At least the longest side of a box in its grids. */
    double longestSide() {
        double longest = 0;
        for (int i = 0; i < grids.size(); i++) {
            longest = Math.max(longest, Math.max(grids.get(i).cellWidth, grids.get(i).cellHeight));
        }
        return longest;
    }

    void add(int slot) {
        members.add(slot);
        positions[slot] = members.size;
        touch(slot);
    }

    /** The last member takes its place. */
    void remove(int slot) {
        int last = members.items[--members.size];
        members.items[positions[slot] - 1] = last;
        positions[last] = positions[slot];
        positions[slot] = 0;
        removed++;
    }

    /** Puts the members back in the order of memory, if there are enough of them for that to matter. */
    void tidy() {
        if (members.size > positions.length / 16) {
            members.size = 0;
            for (int slot = 0; slot < positions.length; slot++) {
                if (positions[slot] != 0) {
                    members.add(slot);
                    positions[slot] = members.size;
                }
            }
        }
    }

    void touch(int slot) {
        if (!changed[slot]) {
            changed[slot] = true;
            changes.add(slot);
        }
    }

    /** Adds each pair of its own boxes that overlap. */
    void pairs(PairSink dest) {
        refresh();
        for (int own = 0; own < grids.size(); own++) {
            if (grids.get(own).mayMeet(grids.get(own))) {
                grids.get(own).pairs(dest);
            }
            for (int other = own + 1; other < grids.size(); other++) {
                join(grids.get(own), grids.get(other), dest);
            }
        }
    }

    /** Adds each pair of one of its boxes and one of another hierarchy's that overlap. */
    void pairsWith(HierarchicalGrid other, PairSink dest) {
        refresh();
        if (grids.isEmpty()) {
            return;
        }
        other.charge(4 * grids.size());
        for (int own = 0; own < grids.size(); own++) {
            for (int i = 0; i < other.grids.size(); i++) {
                other.join(grids.get(own), other.grids.get(i), dest);
            }
        }
        for (int i = 0; i < other.changes.size; i++) {
            int slot = other.changes.items[i];
            if (other.positions[slot] != 0 && !other.boxes.get(slot, probe).isEmpty()) {
                found.size = 0;
                query(probe, found);
                for (int hit = 0; hit < found.size; hit++) {
                    dest.add(slot, found.items[hit]);
                }
            }
        }
    }

    /** Adds the slots of the bodies whose boxes overlap one that is not empty. */
    void query(Aabb area, IntList dest) {
        charge(1);
        int start = dest.size;
        for (int i = 0; i < grids.size(); i++) {
            grids.get(i).query(area.minX + 0.0, area.minY + 0.0, area.maxX, area.maxY, dest);
        }
        replaceChanged(start, area, dest);
    }

    /**
     * Adds the slots of at least the bodies that a box runs into along a move, some of them more than once. A long
     * slanting move covers little of its bounds, so it is cut into pieces about one cell long.
     */
    void queryAlong(Aabb from, double moveX, double moveY, IntList dest) {
        charge(1);
        int start = dest.size;
        for (int i = 0; i < grids.size(); i++) {
            UniformGrid grid = grids.get(i);
            double lowX = grid.extent.minX - from.width();
            double lowY = grid.extent.minY - from.height();
            double enter = Math.max(
                    0,
                    Math.max(
                            AxisInterval.enter(from.minX, moveX, lowX, grid.extent.maxX),
                            AxisInterval.enter(from.minY, moveY, lowY, grid.extent.maxY)));
            double exit = Math.min(
                    1,
                    Math.min(
                            AxisInterval.exit(from.minX, moveX, lowX, grid.extent.maxX),
                            AxisInterval.exit(from.minY, moveY, lowY, grid.extent.maxY)));
            double cells = (exit - enter)
                    * Math.min(
                            Math.abs(moveX) / (grid.cellWidth + from.width()),
                            Math.abs(moveY) / (grid.cellHeight + from.height()));
            int pieces = enter > exit ? 0 : cells * REBUILD_COST > grid.count ? 1 : 1 + (int) cells;
            for (int piece = 0; piece < pieces; piece++) {
                cover(
                        from,
                        moveX,
                        moveY,
                        enter + (exit - enter) * piece / pieces,
                        enter + (exit - enter) * (piece + 1) / pieces);
                grid.query(probe.minX, probe.minY, probe.maxX, probe.maxY, dest);
            }
        }
        cover(from, moveX, moveY, 0, 1);
        replaceChanged(start, probe, dest);
    }

    /** Sets the probe to what a box covers between two shares of a move, and a little more for rounding. */
    private void cover(Aabb from, double moveX, double moveY, double enter, double exit) {
        double margin = 8
                * Math.ulp(Math.abs(from.minX)
                        + Math.abs(from.minY)
                        + Math.abs(moveX)
                        + Math.abs(moveY)
                        + from.width()
                        + from.height());
        probe.setEdges(
                from.minX + Math.min(enter * moveX, exit * moveX) - margin,
                from.minY + Math.min(enter * moveY, exit * moveY) - margin,
                from.maxX + Math.max(enter * moveX, exit * moveX) + margin,
                from.maxY + Math.max(enter * moveY, exit * moveY) + margin);
    }

    /** Drops what the grids said about changed and removed bodies, and tests the changed as they are now. */
    private void replaceChanged(int start, Aabb area, IntList dest) {
        int kept = start;
        for (int i = start; i < dest.size; i++) {
            if (isCurrent(dest.items[i])) {
                dest.items[kept++] = dest.items[i];
            }
        }
        dest.size = kept;
        for (int i = 0; i < changes.size; i++) {
            int slot = changes.items[i];
            if (positions[slot] != 0 && boxes.get(slot, box).overlaps(area)) {
                dest.add(slot);
            }
        }
    }

    /** Pairs a grid that is up to date with one of this hierarchy's, whose changed bodies are left out. */
    private void join(UniformGrid other, UniformGrid own, PairSink dest) {
        if (!other.mayMeet(own)) {
            return;
        }
        boolean otherAsks = other.costOfAsking(own) <= own.costOfAsking(other);
        UniformGrid asking = otherAsks ? other : own;
        for (int entry = 0; entry < asking.count && !dest.isFull(); entry++) {
            int slot = asking.ask(entry, otherAsks ? own : other, found);
            for (int i = 0; i < found.size; i++) {
                if (isCurrent(otherAsks ? found.items[i] : slot)) {
                    dest.add(slot, found.items[i]);
                }
            }
        }
    }

    /** Whether the grids are right about a slot. */
    private boolean isCurrent(int slot) {
        return positions[slot] != 0 && !changed[slot];
    }

    private void refresh() {
        if (changes.size > 0 || removed > 0) {
            rebuild();
        }
    }

    private void charge(int testsForEachChange) {
        debt += (long) testsForEachChange * changes.size;
        if (debt > (long) REBUILD_COST * members.size || changes.size + removed > members.size / 2) {
            rebuild();
        }
    }

    void rebuild() {
        if (gridOf.length < members.size) {
            gridOf = new UniformGrid[members.items.length];
            placeOf = new int[members.items.length];
        }
        classes.clear();
        measure();
        classes.merge(grids);
        for (int i = 0; i < grids.size(); i++) {
            grids.get(i).plan();
        }
        tally();
        for (int i = 0; i < grids.size(); i++) {
            grids.get(i).allot();
        }
        insert();
        for (int i = 0; i < grids.size(); i++) {
            grids.get(i).gather(boxes);
        }
        for (int i = 0; i < changes.size; i++) {
            changed[changes.items[i]] = false;
        }
        changes.size = 0;
        removed = 0;
        debt = 0;
    }

    private void measure() {
        for (int member = 0; member < members.size; member++) {
            int slot = members.items[member];
            double width = boxes.maxX(slot) - boxes.minX(slot);
            double height = boxes.maxY(slot) - boxes.minY(slot);
            UniformGrid grid = null;
            if (width > 0 && height > 0) {
                grid = classes.of(width, height, bodies.layers(slot), bodies.filter(slot));
                grid.measure(boxes.minX(slot), boxes.minY(slot), boxes.maxX(slot), boxes.maxY(slot));
                grid.addLayers(bodies.layers(slot), bodies.filter(slot));
            }
            gridOf[member] = grid;
        }
    }

    private void tally() {
        for (int member = 0; member < members.size; member++) {
            int slot = members.items[member];
            UniformGrid grid = gridOf[member];
            if (grid != null) {
                placeOf[member] = grid.holder().tally(boxes.minX(slot), boxes.minY(slot));
            }
        }
    }

    private void insert() {
        for (int member = 0; member < members.size; member++) {
            UniformGrid grid = gridOf[member];
            if (grid != null) {
                grid.holder().insert(placeOf[member], members.items[member]);
            }
        }
    }
}
