package dev.karakuri.collision.internal.world;

import dev.karakuri.collision.internal.broadphase.BodyTable;
import dev.karakuri.collision.internal.broadphase.BroadPhase;
import dev.karakuri.collision.internal.broadphase.PairKeys;
import dev.karakuri.collision.internal.math.Aabb;
import dev.karakuri.collision.internal.math.IntList;
import dev.karakuri.collision.internal.math.LongList;
import dev.karakuri.collision.internal.narrowphase.Impact;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.tiles.PlacedTiles;
import dev.karakuri.collision.internal.tiles.TileTable;

/** The step and the queries of a world: each asks the broad phase what is near, and then tests those shapes. */
public final class WorldSearch {
    public final BodyTable bodies = new BodyTable();
    public final BroadPhase broad = new BroadPhase(bodies);
    public final BodyShapes shapes = new BodyShapes(bodies);
    public final ContactLog log = new ContactLog(bodies);

    private final BodyNarrowPhase tests = new BodyNarrowPhase(bodies, shapes);
    private final PairKeys.Test touch = tests::touch;
    private final PairKeys pairs = new PairKeys();
    private final IntList found = new IntList();
    private final Aabb probe = new Aabb();
    private final Impact trial = new Impact();

    /** Moves a mask's pivot, or the least corner of a box or of a map's cells. */
    public void setPosition(int slot, double x, double y) {
        double oldX = bodies.boxes.minX(slot);
        double oldY = bodies.boxes.minY(slot);
        if (bodies.isBox(slot)) {
            bodies.boxes.setCorner(slot, x, y);
        } else {
            moveShape(slot, x, y);
        }
        broad.shifted(slot, Math.abs(bodies.boxes.minX(slot) - oldX) + Math.abs(bodies.boxes.minY(slot) - oldY));
    }

    public void fitTo(int slot, PlacedTiles map) {
        bodies.boxes.set(slot, map.table.frame(map.x, map.y, TileTable.MOST_OVERHANG, probe));
    }

    /** Sets a body's bounding box. A mask that may change does so without the world's knowing, so its whole frame counts. */
    public void fitTo(int slot, PlacedMask placement) {
        bodies.boxes.set(slot, placement.mask.mayChange ? placement.frame(probe) : placement.bounds(probe));
    }

    public void step() {
        broad.step(pairs);
        if (bodies.shaped > 0) {
            pairs.keep(touch);
        }
        log.record(pairs);
    }

    public void queryBox(Aabb box, int layers, LongList dest) {
        found.size = 0;
        if (!box.isEmpty()) {
            broad.query(box, found);
        }
        sortFound(layers);
        dest.size = 0;
        for (int i = 0; i < pairs.size(); i++) {
            if (tests.overlaps(pairs.second(i), box)) {
                dest.add(bodies.handle(pairs.second(i)));
            }
        }
    }

    public void queryPoint(double x, double y, int layers, LongList dest) {
        findAlong(around(x, y), 0, 0);
        sortFound(layers);
        dest.size = 0;
        for (int i = 0; i < pairs.size(); i++) {
            if (tests.contains(pairs.second(i), x, y)) {
                dest.add(bodies.handle(pairs.second(i)));
            }
        }
    }

    public boolean raycast(double x, double y, double moveX, double moveY, int layers, Impact dest) {
        dest.miss();
        // A long ray mostly ends early, so look along its start first.
        for (double share = 1.0 / 64; share <= 1; share *= 8) {
            findAlong(around(x, y), share * moveX, share * moveY);
            for (int i = 0; i < found.size; i++) {
                int slot = found.items[i];
                if (bodies.isOn(slot, layers) && tests.raycast(slot, x, y, moveX, moveY, trial)) {
                    keepIfFirst(slot, dest);
                }
            }
            if (dest.fraction < share) {
                break;
            }
        }
        return dest.body != 0;
    }

    public boolean sweep(int own, double moveX, double moveY, Impact dest) {
        dest.miss();
        if (bodies.boxes.get(own, probe).isEmpty()) {
            return false;
        }
        findAlong(probe, moveX, moveY);
        for (int i = 0; i < found.size; i++) {
            int slot = found.items[i];
            if (slot != own && bodies.mayMeet(own, slot) && tests.sweep(own, moveX, moveY, slot, trial)) {
                keepIfFirst(slot, dest);
            }
        }
        return dest.body != 0;
    }

    private void moveShape(int slot, double x, double y) {
        PlacedMask placement = shapes.placement(slot);
        PlacedTiles map = shapes.tiles(slot);
        if (placement != null) {
            fitTo(slot, placement.setPosition(x, y));
        } else if (map != null) {
            map.x = x;
            map.y = y;
            fitTo(slot, map);
        }
    }

    private void keepIfFirst(int slot, Impact dest) {
        boolean isTie = trial.fraction == dest.fraction;
        if (dest.body == 0 || trial.fraction < dest.fraction || (isTie && slot < (int) dest.body)) {
            dest.set(trial);
            dest.body = bodies.handle(slot);
        }
    }

    /** The least box that has a point strictly inside. */
    private Aabb around(double x, double y) {
        return probe.setEdges(Math.nextDown(x), Math.nextDown(y), Math.nextUp(x), Math.nextUp(y));
    }

    private void findAlong(Aabb from, double moveX, double moveY) {
        found.size = 0;
        broad.queryAlong(from, moveX, moveY, found);
    }

    /** Leaves the slots that were found on these layers in rising order, as the second of each pair. */
    private void sortFound(int layers) {
        pairs.clear(bodies.slots);
        for (int i = 0; i < found.size; i++) {
            if (bodies.isOn(found.items[i], layers)) {
                pairs.add(0, found.items[i]);
            }
        }
        pairs.sort();
    }
}
