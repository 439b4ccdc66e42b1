package dev.karakuri.scene;

import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.scene.spi.Noise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Plays one cue. Its playings take turns in a ring of instances, so a finished one is reused by a later one. */
final class CuePlayer {
    private final EffectCue cue;
    private final Landscape landscape;
    private final List<EffectInstance> ring = new ArrayList<>();
    /** Which playing each instance holds. */
    private final long[] numbers;

    CuePlayer(EffectCue cue, Landscape landscape) {
        this.cue = cue;
        this.landscape = landscape;
        numbers = new long[cue.overlap()];
        Arrays.fill(numbers, -1);
        for (int i = 0; i < numbers.length; i++) {
            ring.add(instance());
        }
    }

    private EffectInstance instance() {
        EffectInstance instance = new EffectInstance(cue.effect().asset(), 0);
        float x = cue.position.x();
        float z = cue.position.z();
        instance.teleport(x, (float) landscape.height(x, z) + cue.position.y(), z);
        instance.setScale(cue.scale);
        instance.setTint((cue.tint >> 16) / 255f, (cue.tint >> 8 & 255) / 255f, (cue.tint & 255) / 255f, 1);
        instance.setGround(landscape::height);
        return instance;
    }

    /** Brings the playings that are alive at a time to their ages, and adds them, oldest first. */
    void collect(double seconds, List<EffectInstance> dest) {
        double sinceFirst = seconds - cue.time;
        if (sinceFirst < 0) {
            return;
        }
        Effect effect = cue.effect().asset();
        long newest = cue.every == 0 ? 0 : (long) (sinceFirst / cue.every);
        for (long number = Math.max(0, newest - numbers.length + 1); number <= newest; number++) {
            double age = Math.max(0, sinceFirst - (double) number * cue.every);
            if (age <= effect.duration()) {
                int slot = (int) (number % numbers.length);
                EffectInstance instance = ring.get(slot);
                if (numbers[slot] != number) {
                    numbers[slot] = number;
                    long first = landscape.seed() + cue.seed;
                    instance.restart(number == 0 ? first : Noise.hash(first, number, 0));
                }
                instance.seek(age);
                dest.add(instance);
            }
        }
    }
}
