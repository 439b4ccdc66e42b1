package dev.karakuri.scene.internal.play;

import dev.karakuri.animation.HeightField;
import dev.karakuri.particles.Effect;
import dev.karakuri.particles.EffectInstance;
import dev.karakuri.scene.spi.Noise;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Plays one cue. Its playings take turns in a ring of instances, so a finished one is reused by a later one. */
public final class CuePlayer {
    private final CueSchedule cue;
    private final HeightField ground;
    private final long sceneSeed;
    private final List<EffectInstance> ring = new ArrayList<>();
    /** Which playing each instance holds. */
    private final long[] numbers;

    public CuePlayer(CueSchedule cue, HeightField ground, long sceneSeed) {
        this.cue = cue;
        this.ground = ground;
        this.sceneSeed = sceneSeed;
        numbers = new long[CueSchedule.overlap(cue.effect(), cue.every())];
        Arrays.fill(numbers, -1);
        for (int i = 0; i < numbers.length; i++) {
            ring.add(instance());
        }
    }

    private EffectInstance instance() {
        EffectInstance instance = new EffectInstance(cue.effect(), 0);
        float x = cue.position().x();
        float z = cue.position().z();
        instance.teleport(x, (float) ground.heightAt(x, z) + cue.position().y(), z);
        instance.setScale(cue.scale());
        instance.setTint((cue.tint() >> 16) / 255f, (cue.tint() >> 8 & 255) / 255f, (cue.tint() & 255) / 255f, 1);
        instance.setGround(ground::heightAt);
        return instance;
    }

    /** Brings the playings that are alive at a time to their ages, and adds them, oldest first. */
    public void collect(double seconds, List<EffectInstance> dest) {
        double sinceFirst = seconds - cue.time();
        if (sinceFirst < 0) {
            return;
        }
        Effect effect = cue.effect();
        long newest = cue.every() == 0 ? 0 : (long) (sinceFirst / cue.every());
        for (long number = Math.max(0, newest - numbers.length + 1); number <= newest; number++) {
            double age = Math.max(0, sinceFirst - (double) number * cue.every());
            if (age <= effect.duration()) {
                int slot = (int) (number % numbers.length);
                EffectInstance instance = ring.get(slot);
                if (numbers[slot] != number) {
                    numbers[slot] = number;
                    long first = sceneSeed + cue.seed();
                    instance.restart(number == 0 ? first : Noise.hash(first, number, 0));
                }
                instance.seek(age);
                dest.add(instance);
            }
        }
    }
}
