package dev.karakuri.particles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Many effects playing at once. A finished instance goes back to a pool, so that a warm world starts effects without
 * allocating. For one thread at a time.
 *
 * <p>A handle names one playing. It goes stale when that finishes or is removed, even though its instance plays again.
 */
public final class EffectWorld {
    private static final class Slot {
        final int index;
        final EffectInstance instance;
        final List<Slot> pool;
        int generation;
        boolean playing;

        Slot(int index, EffectInstance instance, List<Slot> pool) {
            this.index = index;
            this.instance = instance;
            this.pool = pool;
        }
    }

    private final List<Slot> slots = new ArrayList<>();
    private final List<Slot> playing = new ArrayList<>();
    private final List<EffectInstance> instances = new ArrayList<>();
    private final List<EffectInstance> view = Collections.unmodifiableList(instances);
    private final IdentityHashMap<Effect, List<Slot>> pools = new IdentityHashMap<>();
    private @Nullable Ground ground;
    private long pastOverflow;

    /** A world with nothing playing. */
    public EffectWorld() {}

    /** Starts an effect at a place in world metres, and returns its handle, which is never 0. */
    public long start(Effect effect, long seed, float x, float y, float z) {
        Checks.finite("x", x);
        Checks.finite("y", y);
        Checks.finite("z", z);
        List<Slot> pool = pools.computeIfAbsent(effect, unused -> new ArrayList<>());
        if (pool.isEmpty()) {
            pool.add(new Slot(slots.size(), new EffectInstance(effect, seed), pool));
            slots.add(pool.get(0));
        }
        Slot slot = pool.remove(pool.size() - 1);
        slot.instance.reset(seed);
        slot.instance.setGround(ground);
        slot.instance.teleport(x, y, z);
        slot.generation++;
        slot.playing = true;
        playing.add(slot);
        instances.add(slot.instance);
        return (long) slot.generation << 32 | (slot.index + 1);
    }

    /** Whether a handle's effect is still playing. */
    public boolean isPlaying(long handle) {
        int index = (int) handle - 1;
        return index >= 0
                && index < slots.size()
                && slots.get(index).playing
                && slots.get(index).generation == (int) (handle >>> 32);
    }

    /**
     * A handle's instance, to move, tint, seek or stop. Keep the handle, not the instance, across an update.
     *
     * @throws IllegalArgumentException if the handle is stale
     */
    public EffectInstance instance(long handle) {
        return slot(handle).instance;
    }

    /** Ends an effect at once, with its particles. The handle must not be stale. */
    public void remove(long handle) {
        int at = playing.indexOf(slot(handle));
        recycle(playing.remove(at));
        instances.remove(at);
    }

    /** Ends every effect at once. The pools stay. */
    public void clear() {
        for (int i = 0; i < playing.size(); i++) {
            recycle(playing.get(i));
        }
        playing.clear();
        instances.clear();
    }

    /** Updates every instance, and recycles those that have finished. */
    public void update(double seconds) {
        if (!(seconds >= 0 && Double.isFinite(seconds))) {
            throw new IllegalArgumentException("seconds is " + seconds + "; need finite, >= 0");
        }
        for (int i = 0; i < playing.size(); i++) {
            playing.get(i).instance.update(seconds);
        }
        int kept = 0;
        for (int i = 0; i < playing.size(); i++) {
            Slot slot = playing.get(i);
            if (slot.instance.isFinished()) {
                recycle(slot);
            } else {
                playing.set(kept, slot);
                instances.set(kept++, slot.instance);
            }
        }
        for (int last = playing.size() - 1; last >= kept; last--) {
            playing.remove(last);
            instances.remove(last);
        }
    }

    /** Sets the terrain for all that play now and later; null is the plane Y = 0. */
    public void setGround(@Nullable Ground ground) {
        this.ground = ground;
        for (int i = 0; i < instances.size(); i++) {
            instances.get(i).setGround(ground);
        }
    }

    /** The instances that are playing, oldest first: a read-only view, for a {@link ParticleBuffer} or a renderer. */
    public List<EffectInstance> instances() {
        return view;
    }

    /** The births dropped by all the effects that this world has played. */
    public long overflow() {
        long overflow = pastOverflow;
        for (int i = 0; i < instances.size(); i++) {
            overflow += instances.get(i).overflow();
        }
        return overflow;
    }

    private Slot slot(long handle) {
        if (!isPlaying(handle)) {
            throw new IllegalArgumentException("handle is " + handle + "; need one whose effect is still playing");
        }
        return slots.get((int) handle - 1);
    }

    private void recycle(Slot slot) {
        pastOverflow += slot.instance.overflow();
        slot.playing = false;
        slot.pool.add(slot);
    }
}
