package dev.karakuri.scene;

import dev.karakuri.animation.LightSample;
import dev.karakuri.animation.Motion;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * Characters, effects, a camera and a light in some scenery: what {@link Scenes} loads and a {@link ScenePlayer} plays.
 * Immutable, and safe to share between threads.
 */
public final class Scene {
    private final Builder values;

    private Scene(Builder values) {
        this.values = new Builder(values);
    }

    /** Starts an empty scene with no scenery and no camera, in MMD's default light, with seed 1. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a changed copy. */
    public Builder toBuilder() {
        return new Builder(values);
    }

    /** Its characters and stages. The first is the lead. */
    public List<Performer> performers() {
        return List.copyOf(values.performers);
    }

    /** Its timed effects. */
    public List<EffectCue> cues() {
        return List.copyOf(values.cues);
    }

    /** Its camera, or null if the caller is to frame it. */
    public @Nullable CameraTrack camera() {
        return values.camera;
    }

    /** What surrounds the characters. */
    public Scenery scenery() {
        return values.scenery;
    }

    /** The seed of its landscape and its effects. */
    public long seed() {
        return values.seed;
    }

    /** The 0xRRGGBB colour that multiplies its characters, which puts them in the same hour as the scenery. */
    public int tint() {
        return values.tint;
    }

    /** The looks that it asks a renderer for. */
    public SceneLook look() {
        return values.look;
    }

    /** Its length in seconds: as it was set, or else until every motion, camera and effect has played once. */
    public double duration() {
        if (values.duration > 0) {
            return values.duration;
        }
        double longest = values.camera == null ? 0 : values.camera.duration();
        for (Performer performer : values.performers) {
            longest = Math.max(longest, performer.duration());
        }
        for (EffectCue cue : values.cues) {
            longest =
                    Math.max(longest, cue.schedule.time() + cue.effect().asset().previewDuration());
        }
        return longest;
    }

    @Nullable
    Motion lightMotion() {
        return values.lightMotion;
    }

    Vector3fc lightDirection() {
        return values.lightDirection;
    }

    Vector3fc lightColor() {
        return values.lightColor;
    }

    /** Collects a scene's parts. For one thread. */
    public static final class Builder {
        private final List<Performer> performers = new ArrayList<>();
        private final List<EffectCue> cues = new ArrayList<>();
        private @Nullable CameraTrack camera;
        private Scenery scenery = Scenery.none();
        private Vector3fc lightDirection = new LightSample().direction();
        private Vector3fc lightColor = new LightSample().color();
        private @Nullable Motion lightMotion;
        private SceneLook look = SceneLook.builder().build();
        private int tint = 0xFFFFFF;
        private long seed = 1;
        private double duration;

        private Builder() {}

        private Builder(Builder from) {
            performers.addAll(from.performers);
            cues.addAll(from.cues);
            camera = from.camera;
            scenery = from.scenery;
            lightDirection = from.lightDirection;
            lightColor = from.lightColor;
            lightMotion = from.lightMotion;
            look = from.look;
            tint = from.tint;
            seed = from.seed;
            duration = from.duration;
        }

        /** Adds a character or a stage. */
        public Builder performer(Performer performer) {
            performers.add(performer);
            return this;
        }

        /** Replaces the first performer, or adds one if there is none. */
        public Builder lead(Performer lead) {
            if (performers.isEmpty()) {
                return performer(lead);
            }
            performers.set(0, lead);
            return this;
        }

        /** Adds a timed effect. */
        public Builder cue(EffectCue cue) {
            cues.add(cue);
            return this;
        }

        /** Sets the camera, or with null leaves the framing to the caller. */
        public Builder camera(@Nullable CameraTrack camera) {
            this.camera = camera;
            return this;
        }

        /** Sets what surrounds the characters. */
        public Builder scenery(Scenery scenery) {
            this.scenery = scenery;
            return this;
        }

        /** Sets the way that the light travels in the world, of any length but 0. */
        public Builder lightDirection(Vector3fc direction) {
            Require.within("the length of direction", direction.length(), 1e-9, 1e9);
            lightDirection = direction.normalize(new Vector3f());
            return this;
        }

        /** Sets the light's colour as 0xRRGGBB. Models are made for a grey of 0x9A9A9A. */
        public Builder lightColor(int rgb) {
            lightColor = new Vector3f(Require.rgb("rgb", rgb) >> 16, rgb >> 8 & 255, rgb & 255).div(255);
            return this;
        }

        /** Lets a motion's light keys give the direction and the colour instead; null stops that. */
        public Builder lightMotion(@Nullable Motion motion) {
            if (motion != null && !motion.hasLight()) {
                throw new IllegalArgumentException("motion is " + motion + "; need one with light keys");
            }
            lightMotion = motion;
            return this;
        }

        /** Sets the 0xRRGGBB colour that multiplies the characters; white by default. */
        public Builder tint(int rgb) {
            tint = Require.rgb("rgb", rgb);
            return this;
        }

        /** Sets the looks that it asks a renderer for; by default none. */
        public Builder look(SceneLook look) {
            this.look = Objects.requireNonNull(look, "look");
            return this;
        }

        /** Sets the seed of the landscape and the effects. */
        public Builder seed(long seed) {
            this.seed = seed;
            return this;
        }

        /** Sets the length in seconds; at 0, the default, it follows from the parts. A player may run past it. */
        public Builder duration(double seconds) {
            duration = Require.seconds("seconds", seconds);
            return this;
        }

        /** The parts so far. */
        public Scene build() {
            return new Scene(this);
        }
    }
}
