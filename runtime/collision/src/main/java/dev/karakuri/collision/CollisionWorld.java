package dev.karakuri.collision;

import org.jspecify.annotations.Nullable;

/**
 * Many bodies, each a placed mask or an upright box, of any sizes and anywhere. Each {@link #step} lists the contacts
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

    private final Bodies bodies = new Bodies();
    private final BroadPhase broad = new BroadPhase(bodies);
    private final NarrowPhase narrow = new NarrowPhase(bodies);
    private final ContactLog log = new ContactLog();
    private final Mask nothing = Mask.rectangle(0, 0);
    private final PairKeys pairs = new PairKeys();
    private final IntList found = new IntList();
    private final Box probe = new Box();
    private final Hit trial = new Hit();

    /** An empty world. */
    public CollisionWorld() {}

    /** Adds a moving body on layer 1 that meets every layer. It copies the placement and shares its mask. */
    public long add(Placement placement) {
        Check.present("placement", placement);
        int slot = bodies.add();
        return enter(slot, boxOf(bodies.place(slot, placement)));
    }

    /** Adds a copy of a box as a moving body on layer 1 that meets every layer. Its position is its least corner. */
    public long add(Box box) {
        Check.present("box", box);
        return enter(bodies.add(), box);
    }

    /** Removes a body. Its contacts end in the next step, which lists them with its old handle. */
    public void remove(long body) {
        int slot = bodies.slot(body);
        broad.remove(slot);
        bodies.remove(slot, nothing);
    }

    /** Whether a handle is that of a body which has not been removed. */
    public boolean contains(long body) {
        return bodies.holds(body);
    }

    /** The number of bodies. */
    public int size() {
        return bodies.count();
    }

    /** Moves a mask's pivot, or a box's least corner. */
    public void setPosition(long body, double x, double y) {
        int slot = bodies.slot(body);
        Check.coordinate("x", x);
        Check.coordinate("y", y);
        Placement placement = bodies.placement(slot);
        if (placement == null) {
            bodies.boxes.setCorner(slot, x, y);
            broad.moved(slot);
        } else {
            fit(slot, boxOf(placement.setPosition(x, y)));
        }
    }

    /** Gives a body a copy of a placement, whether it was a mask or a box. */
    public void setPlacement(long body, Placement placement) {
        int slot = bodies.slot(body);
        fit(slot, boxOf(bodies.place(slot, Check.present("placement", placement))));
    }

    /** Gives a body a copy of a box, whether it was a mask or a box. */
    public void setBox(long body, Box box) {
        int slot = bodies.slot(body);
        fit(slot, Check.present("box", box));
        bodies.dropMask(slot, nothing);
    }

    /** Changes the frame of a body that is a mask. Edits to a {@link MutableMask} count without this call. */
    public void setMask(long body, Mask mask) {
        int slot = bodies.slot(body);
        fit(slot, boxOf(placementOf(slot).setMask(mask)));
    }

    /**
     * A static body never meets another static one, and costs a step nothing unless a moving body is near. It may still
     * be moved, at a higher price than a moving one.
     */
    public void setStatic(long body, boolean isStatic) {
        int slot = bodies.slot(body);
        if (bodies.isStatic(slot) != isStatic) {
            broad.remove(slot);
            bodies.toggleStatic(slot);
            broad.add(slot);
        }
    }

    /**
     * Two bodies meet only if each is on a layer that the other's filter has.
     *
     * @param layers one bit for each layer that it is on
     * @param filter one bit for each layer that it meets
     */
    public void setLayers(long body, int layers, int filter) {
        bodies.setLayers(bodies.slot(body), layers, filter);
    }

    /** Attaches anything to a body, such as the game's entity. */
    public void setUserData(long body, @Nullable Object data) {
        bodies.userData[bodies.slot(body)] = data;
    }

    /** What was attached to a body, or null. */
    public @Nullable Object userData(long body) {
        return bodies.userData[bodies.slot(body)];
    }

    /** Copies the placement of a body that is a mask, and returns {@code dest}. */
    public Placement placement(long body, Placement dest) {
        return dest.set(placementOf(bodies.slot(body)));
    }

    /** Writes and returns an upright box around a body: a mask's bounds, a mutable mask's frame, or the box itself. */
    public Box bounds(long body, Box dest) {
        return bodies.boxes.get(bodies.slot(body), dest);
    }

    /** Finds every pair of bodies that overlap now, and fills {@link #began}, {@link #continued} and {@link #ended}. */
    public void step() {
        broad.step(pairs);
        log.beginStep();
        for (int pair = 0; pair < pairs.size(); pair++) {
            int first = pairs.first(pair);
            int second = pairs.second(pair);
            if (!(bodies.isStatic(first) && bodies.isStatic(second))
                    && bodies.mayMeet(first, second)
                    && narrow.touch(first, second)) {
                log.add(bodies.handle(first), bodies.handle(second));
            }
        }
        log.endStep();
    }

    /** The pairs that overlapped in the last step and not in the one before. */
    public BodyPairs began() {
        return log.began;
    }

    /** The pairs that overlapped in the last step and in the one before. */
    public BodyPairs continued() {
        return log.continued;
    }

    /** The pairs that overlapped in the step before the last, and not in the last. They may name removed bodies. */
    public BodyPairs ended() {
        return log.ended;
    }

    /** Fills and returns {@code dest} with the bodies on any of these layers that share some area with a box. */
    public BodyList queryBox(Box box, int layers, BodyList dest) {
        found.size = 0;
        if (!box.isEmpty()) {
            broad.query(box, found);
        }
        sortFound(layers);
        dest.handles.size = 0;
        for (int i = 0; i < pairs.size(); i++) {
            if (narrow.overlaps(pairs.second(i), box)) {
                dest.handles.add(bodies.handle(pairs.second(i)));
            }
        }
        return dest;
    }

    /** Fills and returns {@code dest} with the bodies on any of these layers that are solid at a point. */
    public BodyList queryPoint(double x, double y, int layers, BodyList dest) {
        Check.ray(x, y, 0, 0);
        findAlong(around(x, y), 0, 0);
        sortFound(layers);
        dest.handles.size = 0;
        for (int i = 0; i < pairs.size(); i++) {
            if (narrow.contains(pairs.second(i), x, y)) {
                dest.handles.add(bodies.handle(pairs.second(i)));
            }
        }
        return dest;
    }

    /**
     * Finds the first body on any of these layers that a ray meets, as {@link Placement#raycast} does.
     *
     * @return whether it meets one, which {@link Hit#body} then names
     */
    public boolean raycast(double x, double y, double moveX, double moveY, int layers, Hit dest) {
        Check.ray(x, y, moveX, moveY);
        dest.miss();
        // A long ray mostly ends early, so look along its start first.
        for (double share = 1.0 / 64; share <= 1; share *= 8) {
            findAlong(around(x, y), share * moveX, share * moveY);
            for (int i = 0; i < found.size; i++) {
                int slot = found.items[i];
                if (bodies.isOn(slot, layers) && narrow.raycast(slot, x, y, moveX, moveY, trial)) {
                    keepIfFirst(slot, dest);
                }
            }
            if (dest.fraction < share) {
                break;
            }
        }
        return dest.body != 0;
    }

    /**
     * Finds the first body that one would run into along a move, as {@link Placement#sweep} does, among those that its
     * layers and filter let it meet. Nothing is moved.
     *
     * @return whether one stops it, which {@link Hit#body} then names
     */
    public boolean sweep(long body, double moveX, double moveY, Hit dest) {
        int own = bodies.slot(body);
        Check.ray(0, 0, moveX, moveY);
        dest.miss();
        if (bodies.boxes.get(own, probe).isEmpty()) {
            return false;
        }
        findAlong(probe, moveX, moveY);
        for (int i = 0; i < found.size; i++) {
            int slot = found.items[i];
            if (slot != own && bodies.mayMeet(own, slot) && narrow.sweep(own, moveX, moveY, slot, trial)) {
                keepIfFirst(slot, dest);
            }
        }
        return dest.body != 0;
    }

    private void keepIfFirst(int slot, Hit dest) {
        boolean isTie = trial.fraction == dest.fraction;
        if (dest.body == 0 || trial.fraction < dest.fraction || (isTie && slot < (int) dest.body)) {
            dest.set(trial);
            dest.body = bodies.handle(slot);
        }
    }

    /** The least box that has a point strictly inside. */
    private Box around(double x, double y) {
        return probe.setEdges(Math.nextDown(x), Math.nextDown(y), Math.nextUp(x), Math.nextUp(y));
    }

    private void findAlong(Box from, double moveX, double moveY) {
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

    /** A mutable mask may be drawn on anywhere without the world's knowing, so its whole frame counts. */
    private Box boxOf(Placement placement) {
        return placement.mask() instanceof MutableMask ? placement.frame(probe) : placement.bounds(probe);
    }

    private long enter(int slot, Box box) {
        bodies.boxes.set(slot, box);
        broad.add(slot);
        return bodies.handle(slot);
    }

    private void fit(int slot, Box box) {
        bodies.boxes.set(slot, box);
        broad.moved(slot);
    }

    private Placement placementOf(int slot) {
        Placement placement = bodies.placement(slot);
        if (placement == null) {
            throw new IllegalArgumentException("body " + bodies.handle(slot) + " is a box; need a mask");
        }
        return placement;
    }
}
