package dev.karakuri.particles;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The finished instances of a world, by effect. It keeps twice as much as has ever played at once, or a small fixed
 * amount if that is more, and lets the least recently used go. Amounts are counted in particles of capacity.
 */
final class InstancePool {
    private static final long LEAST_KEPT = 1 << 19;

    /** An emitter's tables and objects take about as much memory as this many particles. */
    private static final int EMITTER_WEIGHT = 512;

    /** One effect's idle instances, and a link in the ring that orders those with any by their last use. */
    private static final class Shelf {
        final List<EffectInstance> idle = new ArrayList<>();
        Shelf older = this;
        Shelf newer = this;
        int playing;

        void unlink() {
            older.newer = newer;
            newer.older = older;
            older = this;
            newer = this;
        }
    }

    private final IdentityHashMap<Effect, Shelf> shelves = new IdentityHashMap<>();
    private final Shelf ring = new Shelf();
    private long playingWeight;
    private long idleWeight;
    private long limit = LEAST_KEPT;

    /** An instance that is as new. */
    EffectInstance take(Effect effect, long seed) {
        @Nullable Shelf shelf = shelves.get(effect);
        EffectInstance instance;
        if (shelf == null || shelf.idle.isEmpty()) {
            instance = new EffectInstance(effect, seed);
            shelf = shelves.computeIfAbsent(effect, unused -> new Shelf());
        } else {
            instance = shelf.idle.remove(shelf.idle.size() - 1);
            instance.reset(seed);
            idleWeight -= weight(effect);
        }
        if (shelf.idle.isEmpty()) {
            shelf.unlink();
        }
        shelf.playing++;
        playingWeight += weight(effect);
        limit = Math.max(limit, 2 * playingWeight);
        return instance;
    }

    void giveBack(EffectInstance instance) {
        Shelf shelf = Objects.requireNonNull(shelves.get(instance.effect()));
        shelf.playing--;
        shelf.idle.add(instance);
        shelf.unlink();
        shelf.older = ring.older;
        shelf.newer = ring;
        ring.older.newer = shelf;
        ring.older = shelf;
        playingWeight -= weight(instance.effect());
        idleWeight += weight(instance.effect());
        while (idleWeight > limit) {
            dropOne(ring.newer);
        }
    }

    private void dropOne(Shelf shelf) {
        Effect effect = shelf.idle.remove(shelf.idle.size() - 1).effect();
        idleWeight -= weight(effect);
        if (shelf.idle.isEmpty()) {
            shelf.unlink();
            if (shelf.playing == 0) {
                shelves.remove(effect);
            }
        }
    }

    private static long weight(Effect effect) {
        long weight = 0;
        for (int emitter = 0; emitter < effect.emitters().size(); emitter++) {
            weight += effect.capacity(emitter) + EMITTER_WEIGHT;
        }
        return weight;
    }
}
