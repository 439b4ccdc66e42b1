package dev.karakuri.scene;

import dev.karakuri.assets.Loaded;
import dev.karakuri.particles.Effect;
import dev.karakuri.scene.internal.play.CueSchedule;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** An effect that a scene starts at a time and a place, once or again and again. Immutable. */
public final class EffectCue {
    final CueSchedule schedule;
    private final Loaded<Effect> effect;

    private EffectCue(Builder values) {
        effect = values.effect;
        schedule = new CueSchedule(
                effect.asset(), values.time, values.every, values.position, values.scale, values.tint, values.seed);
    }

    /** Starts a cue that plays once, at time 0, at the origin. */
    public static Builder builder(Loaded<Effect> effect) {
        return new Builder(effect);
    }

    /** The effect with its images. */
    public Loaded<Effect> effect() {
        return effect;
    }

    /** Its place in world metres, with y measured from the ground. */
    public Vector3fc position() {
        return schedule.position();
    }

    /** The metres in one of the effect's units. */
    public float scale() {
        return schedule.scale();
    }

    /** Collects a cue's values. For one thread. */
    public static final class Builder {
        private final Loaded<Effect> effect;
        private double time;
        private double every;
        private Vector3fc position = new Vector3f();
        private float scale = 1;
        private int tint = 0xFFFFFF;
        private long seed;

        private Builder(Loaded<Effect> effect) {
            this.effect = effect;
        }

        /** Sets when it first starts. At a negative time, down to -120, it is already under way when the scene opens. */
        public Builder time(double seconds) {
            time = Require.within("seconds", seconds, -Effect.MAX_PREWARM, 1e9);
            return this;
        }

        /** Starts it again, with another seed, after each such period; 0 plays it once. */
        public Builder every(double seconds) {
            every = Require.seconds("seconds", seconds);
            return this;
        }

        /** Sets its place in world metres, with y measured from the ground. */
        public Builder position(float x, float y, float z) {
            position = Require.finite("position", new Vector3f(x, y, z));
            return this;
        }

        /** Sets the metres in one of the effect's units. */
        public Builder scale(float scale) {
            this.scale = (float) Require.within("scale", scale, 1e-6f, 1e6f);
            return this;
        }

        /** Multiplies its colours by 0xRRGGBB. */
        public Builder tint(int rgb) {
            tint = Require.rgb("rgb", rgb);
            return this;
        }

        /** Sets what is added to the scene's seed for its first playing; 0 by default. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /**
         * The values so far.
         *
         * @throws IllegalArgumentException if it repeats so often that over 256 playings would be alive at once
         */
        public EffectCue build() {
            if (CueSchedule.overlap(effect.asset(), every) > CueSchedule.MOST_AT_ONCE) {
                throw new IllegalArgumentException(
                        effect.asset().isLooping()
                                ? "every is " + every + "; need 0, since the effect loops and never ends"
                                : "every is " + every + "; need over "
                                        + effect.asset().duration() / CueSchedule.MOST_AT_ONCE + ", so that at most "
                                        + CueSchedule.MOST_AT_ONCE
                                        + " play at once");
            }
            return new EffectCue(this);
        }
    }
}
