package dev.karakuri.collision;

import dev.karakuri.collision.internal.broadphase.BodyTable;
import dev.karakuri.collision.internal.mover.MoverTable;
import dev.karakuri.collision.internal.narrowphase.PlacedMask;
import dev.karakuri.collision.internal.tiles.PlacedTiles;
import dev.karakuri.collision.internal.world.WorldSearch;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Many bodies, each a placed mask, an upright box or a tile map, of any sizes and anywhere. Each {@link #step} lists the contacts
 * that began, went on and ended. Queries see the bodies as they are now, stepped or not. The world never moves a body
 * and never calls back.
 *
 * <p>A body is known by a handle, which is never 0. A method that gets the handle of a removed body, or a NaN, throws
 * {@link IllegalArgumentException} and changes nothing. Lists come in an order that depends only on the sequence of
 * adds and removes; until something is removed, it is the order of adding.
 *
 * <p>Once its arrays have grown to fit, nothing allocates. One thread at a time may use it, for queries too.
 */
public final class CollisionWorld {
    /** Every layer, for a filter or a query. */
    public static final int ALL_LAYERS = -1;

    final WorldSearch search = new WorldSearch();
    final MoverTable movers = new MoverTable(search.bodies);

    private final BodyTable bodies = search.bodies;
    private final BodyPairs began = new BodyPairs(search.log.began);
    private final BodyPairs continued = new BodyPairs(search.log.continued);
    private final BodyPairs ended = new BodyPairs(search.log.ended);

    // By slot.
    private @Nullable Object[] userData = new Object[0];
    private @Nullable Mask[] masks = new Mask[0];

    /** An empty world. */
    public CollisionWorld() {}

    /** Adds a moving body on layer 1 that meets every layer. It copies the placement and shares its mask. */
    public long add(Placement placement) {
        Check.present("placement", placement);
        int slot = addSlot();
        place(slot, placement);
        return enter(slot);
    }

    /** Adds a copy of a box as a moving body on layer 1 that meets every layer. Its position is its least corner. */
    public long add(Box box) {
        Check.present("box", box);
        int slot = addSlot();
        bodies.boxes.set(slot, box.edges);
        return enter(slot);
    }

    /**
     * Adds a tile map as one static body on layer 1 that meets every layer, with its first cell at the origin. The map is
     * shared, so changes to it count at once. Two tile maps never meet.
     */
    public long add(TileGrid tiles) {
        PlacedTiles map = new PlacedTiles(Check.present("tiles", tiles).table);
        int slot = addSlot();
        search.shapes.makeTiles(slot, map);
        search.fitTo(slot, map);
        bodies.toggleStatic(slot);
        return enter(slot);
    }

    /** Removes a body. Its contacts end in the next step, which lists them with its old handle. */
    public void remove(long body) {
        int slot = bodies.slot(body);
        search.broad.remove(slot);
        makeBox(slot);
        userData[slot] = null;
        bodies.remove(slot);
    }

    /** Whether a handle is that of a body which has not been removed. */
    public boolean contains(long body) {
        return bodies.holds(body);
    }

    /** The number of bodies. */
    public int size() {
        return bodies.count();
    }

    /** Moves a mask's pivot, or the least corner of a box or a tile map. */
    public void setPosition(long body, double x, double y) {
        int slot = bodies.slot(body);
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        search.setPosition(slot, x, y);
    }

    /** Gives a body a copy of a placement, whatever it was. */
    public void setPlacement(long body, Placement placement) {
        int slot = bodies.slot(body);
        place(slot, Check.present("placement", placement));
        search.broad.moved(slot);
    }

    /** Gives a body a copy of a box, whatever it was. */
    public void setBox(long body, Box box) {
        int slot = bodies.slot(body);
        bodies.boxes.set(slot, Check.present("box", box).edges);
        makeBox(slot);
        search.broad.moved(slot);
    }

    /** Changes the frame of a body that is a mask. Edits to a {@link MutableMask} count without this call. */
    public void setMask(long body, Mask mask) {
        int slot = bodies.slot(body);
        search.fitTo(slot, placementOf(slot).setMask(Check.present("mask", mask).packed));
        masks[slot] = mask;
        search.broad.moved(slot);
    }

    /**
     * A static body never meets another static one, and costs a step nothing unless a moving body is near. It may still
     * be moved, at a higher price than a moving one.
     */
    public void setStatic(long body, boolean isStatic) {
        int slot = bodies.slot(body);
        if (bodies.isStatic(slot) != isStatic) {
            search.broad.remove(slot);
            bodies.toggleStatic(slot);
            search.broad.add(slot);
        }
    }

    /**
     * Two bodies meet only if each is on a layer that the other's filter has. Bodies that cannot meet cost nothing
     * for lying on each other.
     *
     * @param layers one bit for each layer that it is on
     * @param filter one bit for each layer that it meets
     */
    public void setLayers(long body, int layers, int filter) {
        int slot = bodies.slot(body);
        if (bodies.layers(slot) != layers || bodies.filter(slot) != filter) {
            bodies.setLayers(slot, layers, filter);
            search.broad.loosen(slot);
        }
    }

    /**
     * Makes a body a platform that a platformer's {@link Mover} lands on from above, and passes through from below and from
     * the side. Contacts and queries take no notice.
     */
    public void setOneWay(long body, boolean isOneWay) {
        bodies.setOneWay(bodies.slot(body), isOneWay);
    }

    /** Attaches anything to a body, such as the game's entity. */
    public void setUserData(long body, @Nullable Object data) {
        userData[bodies.slot(body)] = data;
    }

    /** What was attached to a body, or null. */
    public @Nullable Object userData(long body) {
        return userData[bodies.slot(body)];
    }

    /** Copies the placement of a body that is a mask, and returns {@code dest}. */
    public Placement placement(long body, Placement dest) {
        int slot = bodies.slot(body);
        PlacedMask placement = placementOf(slot);
        return dest.set(Objects.requireNonNull(masks[slot]), placement);
    }

    /** Writes and returns an upright box around a body: a mask's bounds, a mutable mask's frame, a map's cells, or the box itself. */
    public Box bounds(long body, Box dest) {
        int slot = bodies.slot(body);
        PlacedTiles map = search.shapes.tiles(slot);
        if (map == null) {
            bodies.boxes.get(slot, dest.edges);
        } else {
            map.table.frame(map.x, map.y, 0, dest.edges);
        }
        return dest;
    }

    /** Finds every pair of bodies that overlap now, and fills {@link #began}, {@link #continued} and {@link #ended}. */
    public void step() {
        search.step();
    }

    /** The pairs that overlapped in the last step and not in the one before. */
    public BodyPairs began() {
        return began;
    }

    /** The pairs that overlapped in the last step and in the one before. */
    public BodyPairs continued() {
        return continued;
    }

    /** The pairs that overlapped in the step before the last, and not in the last. They may name removed bodies. */
    public BodyPairs ended() {
        return ended;
    }

    /** Fills and returns {@code dest} with the bodies on any of these layers that share some area with a box. */
    public BodyList queryBox(Box box, int layers, BodyList dest) {
        search.queryBox(box.edges, layers, dest.handles);
        return dest;
    }

    /** Fills and returns {@code dest} with the bodies on any of these layers that are solid at a point. */
    public BodyList queryPoint(double x, double y, int layers, BodyList dest) {
        Check.ray(x, y, 0, 0);
        search.queryPoint(x, y, layers, dest.handles);
        return dest;
    }

    /**
     * Finds the first body on any of these layers that a ray meets, as {@link Placement#raycast} does.
     *
     * @return whether it meets one, which {@link Hit#body} then names
     */
    public boolean raycast(double x, double y, double moveX, double moveY, int layers, Hit dest) {
        Check.ray(x, y, moveX, moveY);
        return search.raycast(x, y, moveX, moveY, layers, dest.impact);
    }

    /**
     * Finds the first body that one would run into along a move, as {@link Placement#sweep} does, among those that its
     * layers and filter let it meet. Nothing is moved.
     *
     * @param body a mask or a box
     * @return whether one stops it, which {@link Hit#body} then names
     */
    public boolean sweep(long body, double moveX, double moveY, Hit dest) {
        int slot = slotThatMoves(body);
        Check.ray(0, 0, moveX, moveY);
        return search.sweep(slot, moveX, moveY, dest.impact);
    }

    int slotThatMoves(long body) {
        int slot = bodies.slot(body);
        if (search.shapes.tiles(slot) != null) {
            throw new IllegalArgumentException("body " + body + " is a tile map; need a mask or a box");
        }
        return slot;
    }

    private int addSlot() {
        int slot = bodies.add();
        if (userData.length <= slot) {
            userData = Arrays.copyOf(userData, bodies.capacity());
            masks = Arrays.copyOf(masks, bodies.capacity());
        }
        return slot;
    }

    private long enter(int slot) {
        search.broad.add(slot);
        return bodies.handle(slot);
    }

    private void place(int slot, Placement placement) {
        masks[slot] = placement.mask();
        search.fitTo(slot, search.shapes.makeMask(slot, placement.placed));
    }

    private void makeBox(int slot) {
        masks[slot] = null;
        search.shapes.makeBox(slot);
    }

    private PlacedMask placementOf(int slot) {
        PlacedMask placement = search.shapes.placement(slot);
        if (placement == null) {
            throw new IllegalArgumentException("body " + bodies.handle(slot) + " is a "
                    + (bodies.isBox(slot) ? "box" : "tile map") + "; need a mask");
        }
        return placement;
    }
}
