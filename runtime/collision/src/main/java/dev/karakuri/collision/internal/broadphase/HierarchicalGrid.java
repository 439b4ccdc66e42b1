package dev.karakuri.collision.internal.broadphase;

import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.AxisInterval;
import dev.karakuri.collision.internal.math.IntList;
import java.util.Arrays;

/**
 * Some of the bodies of a world, in one {@link UniformGrid} for each factor of four in size. Grids are
 * rebuilt whole, which is quicker than updating them when most bodies move. Until then, bodies that changed are looked
 * at one by one; once that has cost about as much as a rebuild would, it is rebuilt.
 */
final class HierarchicalGrid {
    private static final int LEVELS = 32;
    private static final int LEAST_EXPONENT = -12;

    /** A rebuild costs about as much for each body as this many box tests. */
    private static final int REBUILD_COST = 8;

    private final AabbTable boxes;
    private final IntList members = new IntList();
    private final IntList changes = new IntList();
    private final UniformGrid[] levels = new UniformGrid[LEVELS];

    /** The grids that hold anything come first. */
    private final UniformGrid[] grids = new UniformGrid[LEVELS];

    private final IntList found = new IntList();
    private final Aabb box = new Aabb();
    private final Aabb probe = new Aabb();
    private int gridCount;
    private int removed;
    private long debt;

    // By slot: one more than its position among the members, or 0; and whether the grids are wrong about it.
    private int[] positions = new int[0];
    private boolean[] changed = new boolean[0];

    // By member, during a rebuild: its level, or -1 for an empty box; and its place in that level's table.
    private byte[] levelOf = new byte[0];
    private int[] placeOf = new int[0];

    HierarchicalGrid(AabbTable boxes) {
        this.boxes = boxes;
        Arrays.setAll(levels, level -> new UniformGrid());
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
    void pairs(PairKeys dest) {
        refresh();
        for (int own = 0; own < gridCount; own++) {
            grids[own].pairs(dest);
            for (int other = own + 1; other < gridCount; other++) {
                join(grids[own], grids[other], dest);
            }
        }
    }

    /** Adds each pair of one of its boxes and one of another partition's that overlap. */
    void pairsWith(HierarchicalGrid other, PairKeys dest) {
        refresh();
        if (gridCount == 0) {
            return;
        }
        other.charge(4 * gridCount);
        for (int own = 0; own < gridCount; own++) {
            for (int i = 0; i < other.gridCount; i++) {
                other.join(grids[own], other.grids[i], dest);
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
        for (int i = 0; i < gridCount; i++) {
            grids[i].query(area.minX + 0.0, area.minY + 0.0, area.maxX, area.maxY, dest);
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
        for (int i = 0; i < gridCount; i++) {
            UniformGrid grid = grids[i];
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

    /** Pairs a grid that is up to date with one of this partition's, whose changed bodies are left out. */
    private void join(UniformGrid other, UniformGrid own, PairKeys dest) {
        boolean otherAsks = other.costOfAsking(own) <= own.costOfAsking(other);
        UniformGrid asking = otherAsks ? other : own;
        for (int entry = 0; entry < asking.count; entry++) {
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
        if (levelOf.length < members.size) {
            levelOf = new byte[members.items.length];
            placeOf = new int[members.items.length];
        }
        for (UniformGrid level : levels) {
            level.clear();
        }
        measure();
        gridCount = 0;
        for (UniformGrid level : levels) {
            if (level.count > 0) {
                level.plan();
                grids[gridCount++] = level;
            }
        }
        tally();
        for (int i = 0; i < gridCount; i++) {
            grids[i].allot();
        }
        insert();
        for (int i = 0; i < gridCount; i++) {
            grids[i].gather(boxes);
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
            int exponent = Math.max(Math.getExponent(width), Math.getExponent(height));
            int level =
                    width > 0 && height > 0 ? Math.max(0, Math.min((exponent - LEAST_EXPONENT) >> 1, LEVELS - 1)) : -1;
            levelOf[member] = (byte) level;
            if (level >= 0) {
                levels[level].measure(boxes.minX(slot), boxes.minY(slot), boxes.maxX(slot), boxes.maxY(slot));
            }
        }
    }

    private void tally() {
        for (int member = 0; member < members.size; member++) {
            int slot = members.items[member];
            if (levelOf[member] >= 0) {
                placeOf[member] = levels[levelOf[member]].tally(boxes.minX(slot), boxes.minY(slot));
            }
        }
    }

    private void insert() {
        for (int member = 0; member < members.size; member++) {
            int slot = members.items[member];
            if (levelOf[member] >= 0) {
                levels[levelOf[member]].insert(placeOf[member], slot);
            }
        }
    }
}
