package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Many effects playing at once. A finished instance goes back to a pool, so that a warm world starts effects without
 * allocating; what has waited longest there is let go, so that memory stays flat. For one thread at a time.
 *
 * <p>A handle names one playing. It goes stale when that finishes or is removed, even though its instance plays again.
 */
public final class EffectWorld {
    private static final class Slot {
        final int index;

        @Nullable
        EffectInstance instance;

        int generation;

        Slot(int index) {
            this.index = index;
        }
    }

    private final List<Slot> slots = new ArrayList<>();
    private final List<Slot> playing = new ArrayList<>();
    private final List<EffectInstance> instances = new ArrayList<>();
    private final List<EffectInstance> view = Collections.unmodifiableList(instances);
    private final List<Slot> freeSlots = new ArrayList<>();
    private final InstancePool pool = new InstancePool();
    private final ParticleBudget budget = new ParticleBudget();
    private @Nullable Ground ground;
    private List<? extends ParticleCollider> colliders = List.of();
    private long pastOverflow;

    /** A world with nothing playing. */
    public EffectWorld() {}

    /** Starts an effect at a place in world metres, and returns its handle, which is never 0. */
    public long start(Effect effect, long seed, float x, float y, float z) {
        Objects.requireNonNull(effect, "effect");
        Checks.finite("x", x);
        Checks.finite("y", y);
        Checks.finite("z", z);
        if (freeSlots.isEmpty()) {
            slots.add(new Slot(slots.size()));
            freeSlots.add(slots.get(slots.size() - 1));
        }
        EffectInstance instance = pool.take(effect, seed);
        instance.setGround(ground);
        instance.setColliders(colliders);
        instance.teleport(x, y, z);
        Slot slot = freeSlots.remove(freeSlots.size() - 1);
        slot.instance = instance;
        slot.generation++;
        playing.add(slot);
        instances.add(instance);
        return (long) slot.generation << 32 | (slot.index + 1);
    }

    /** Starts an effect that {@linkplain EffectInstance#follow follows} an anchor, such as a bone, and returns its handle. */
    public long start(Effect effect, long seed, EffectAnchor anchor) {
        Objects.requireNonNull(anchor, "anchor");
        long handle = start(effect, seed, 0, 0, 0);
        try {
            instance(handle).follow(anchor);
        } catch (RuntimeException refused) {
            // The caller gets no handle, so nothing could ever end it.
            remove(handle);
            throw refused;
        }
        return handle;
    }

    /** Whether a handle's effect is still playing. */
    public boolean isPlaying(long handle) {
        int index = (int) handle - 1;
        return index >= 0
                && index < slots.size()
                && slots.get(index).instance != null
                && slots.get(index).generation == (int) (handle >>> 32);
    }

    /**
     * A handle's instance, to move, tint, seek or stop. Keep the handle, not the instance, across an update.
     *
     * @throws IllegalArgumentException if the handle is stale
     */
    public EffectInstance instance(long handle) {
        return Objects.requireNonNull(slot(handle).instance);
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
        EffectInstance.checkStep(seconds);
        if (budget.particles < Integer.MAX_VALUE) {
            budget.share(instances);
        }
        for (int i = 0; i < playing.size(); i++) {
            instances.get(i).update(seconds);
        }
        int kept = 0;
        for (int i = 0; i < playing.size(); i++) {
            Slot slot = playing.get(i);
            if (instances.get(i).isFinished()) {
                recycle(slot);
            } else {
                playing.set(kept, slot);
                instances.set(kept++, instances.get(i));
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

    /** Sets the {@linkplain EffectInstance#setColliders colliders} for all that play now and later. The list is copied. */
    public void setColliders(List<? extends ParticleCollider> colliders) {
        this.colliders = List.copyOf(colliders);
        for (int i = 0; i < instances.size(); i++) {
            instances.get(i).setColliders(this.colliders);
        }
    }

    /**
     * Keeps the particles alive near or below a number, by setting each instance's {@linkplain EffectInstance#setDensity
     * density} before each update: those far from the viewer are thinned first. The default, {@link Integer#MAX_VALUE}, is no
     * budget.
     */
    public void setBudget(int particles) {
        int before = budget.particles;
        budget.particles = Checks.within("particles", particles, 0, Integer.MAX_VALUE);
        for (int i = 0; particles == Integer.MAX_VALUE && before < particles && i < instances.size(); i++) {
            instances.get(i).setDensity(1);
        }
    }

    /** Says where the camera is in world metres, for the budget. Our renderer does so each time that it draws this world. */
    public void setViewer(float x, float y, float z) {
        budget.viewer.set(Checks.finite("x", x), Checks.finite("y", y), Checks.finite("z", z));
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
        EffectInstance instance = Objects.requireNonNull(slot.instance);
        pastOverflow += instance.overflow();
        // An idle instance must not keep a puppet alive.
        instance.letGo();
        pool.giveBack(instance);
        slot.instance = null;
        freeSlots.add(slot);
    }
}
