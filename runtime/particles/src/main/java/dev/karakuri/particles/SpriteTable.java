package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.plan.EmitterPlan;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Numbers the frames of the emitters in a {@link ParticleBuffer}, afresh for each fill. */
final class SpriteTable {
    private final List<Effect> effects = new ArrayList<>();
    private int[] emitters = new int[16];
    private int[] frames = new int[16];

    /** An open hash table from a plan to its first sprite, which unlike a map boxes nothing. */
    private @Nullable EmitterPlan[] plans = new EmitterPlan[32];

    private int[] firsts = new int[32];

    void clear() {
        effects.clear();

        Arrays.fill(plans, null);
    }

    int firstOf(Effect effect, int emitter) {
        EmitterPlan plan = effect.plan().emitters[emitter];
        int slot = slotOf(plan);
        if (plans[slot] != null) {
            return firsts[slot];
        }
        int first = count();
        plans[slot] = plan;
        firsts[slot] = first;
        int frameCount = plan.emitter.frameCount();
        if (first + frameCount > frames.length) {
            frames = Arrays.copyOf(frames, 2 * (first + frameCount));
            emitters = Arrays.copyOf(emitters, frames.length);
        }
        for (int frame = 0; frame < frameCount; frame++) {
            effects.add(effect);
            emitters[first + frame] = emitter;
            frames[first + frame] = frame;
        }
        if (2 * count() > plans.length) {
            grow();
        }
        return first;
    }

    private int slotOf(EmitterPlan plan) {
        int slot = System.identityHashCode(plan) & (plans.length - 1);
        while (plans[slot] != null && plans[slot] != plan) {
            slot = (slot + 1) & (plans.length - 1);
        }
        return slot;
    }

    private void grow() {
        @Nullable EmitterPlan[] oldPlans = plans;
        int[] oldFirsts = firsts;
        plans = new EmitterPlan[4 * Integer.highestOneBit(count())];
        firsts = new int[plans.length];
        for (int i = 0; i < oldPlans.length; i++) {
            EmitterPlan plan = oldPlans[i];
            if (plan != null) {
                int slot = slotOf(plan);
                plans[slot] = plan;
                firsts[slot] = oldFirsts[i];
            }
        }
    }

    int count() {
        return effects.size();
    }

    Effect effect(int sprite) {
        return effects.get(Checks.index("sprite", sprite, count()));
    }

    EffectEmitter emitter(int sprite) {
        return effect(sprite).emitters().get(emitters[sprite]);
    }

    int emitterIndex(int sprite) {
        return emitters[Checks.index("sprite", sprite, count())];
    }

    int frame(int sprite) {
        return frames[Checks.index("sprite", sprite, count())];
    }
}
