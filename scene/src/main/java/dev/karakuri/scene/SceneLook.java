package dev.karakuri.scene;

import java.util.Objects;

/** The looks that a scene asks a renderer for, beyond its plain picture. Each is off by default. Immutable. */
public final class SceneLook {
    /** How light above white is brought into range. */
    public enum ToneMapping {
        /** It is clipped. */
        NONE,
        /** Only the brightest colours are compressed, so the rest stay as they were painted. */
        NEUTRAL,
        /** A curve like film's, with more contrast. */
        FILMIC
    }

    private final float bloom;
    private final float exposure;
    private final ToneMapping toneMapping;
    private final float shadowReach;
    private final boolean softParticles;
    private final boolean lampsOnCharacters;

    private SceneLook(Builder builder) {
        bloom = builder.bloom;
        exposure = builder.exposure;
        toneMapping = builder.toneMapping;
        shadowReach = builder.shadowReach;
        softParticles = builder.softParticles;
        lampsOnCharacters = builder.lampsOnCharacters;
    }

    /** Starts with the plain picture. */
    public static Builder builder() {
        return new Builder();
    }

    /** Starts a changed copy. */
    public Builder toBuilder() {
        return builder()
                .bloom(bloom)
                .exposure(exposure)
                .toneMapping(toneMapping)
                .shadowReach(shadowReach)
                .softParticles(softParticles)
                .lampsOnCharacters(lampsOnCharacters);
    }

    /** How strongly bright things glow, from 0 for not at all to 10. */
    public float bloom() {
        return bloom;
    }

    /** The factor on all light before tone mapping, from 0.01 to 100. */
    public float exposure() {
        return exposure;
    }

    /** How light above white is brought into range. */
    public ToneMapping toneMapping() {
        return toneMapping;
    }

    /** How far from the eye cascaded shadows fall, up to 2,000 metres; at 0 one map covers the characters. */
    public float shadowReach() {
        return shadowReach;
    }

    /** Whether particles fade where they meet solid things. */
    public boolean softParticles() {
        return softParticles;
    }

    /** Whether the scenery's lamps light the characters too. */
    public boolean lampsOnCharacters() {
        return lampsOnCharacters;
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private float bloom;
        private float exposure = 1;
        private ToneMapping toneMapping = ToneMapping.NONE;
        private float shadowReach;
        private boolean softParticles;
        private boolean lampsOnCharacters;

        private Builder() {}

        /** Sets {@link SceneLook#bloom()}; the default is 0. */
        public Builder bloom(float bloom) {
            this.bloom = (float) Require.within("bloom", bloom, 0, 10);
            return this;
        }

        /** Sets {@link SceneLook#exposure()}; the default is 1. */
        public Builder exposure(float exposure) {
            this.exposure = (float) Require.within("exposure", exposure, 0.01f, 100);
            return this;
        }

        /** Sets {@link SceneLook#toneMapping()}; the default is none. */
        public Builder toneMapping(ToneMapping toneMapping) {
            this.toneMapping = Objects.requireNonNull(toneMapping, "toneMapping");
            return this;
        }

        /** Sets {@link SceneLook#shadowReach()}; the default is 0. */
        public Builder shadowReach(float shadowReach) {
            this.shadowReach = (float) Require.within("shadowReach", shadowReach, 0, 2000);
            return this;
        }

        /** Sets {@link SceneLook#softParticles()}; the default is false. */
        public Builder softParticles(boolean softParticles) {
            this.softParticles = softParticles;
            return this;
        }

        /** Sets {@link SceneLook#lampsOnCharacters()}; the default is false. */
        public Builder lampsOnCharacters(boolean lampsOnCharacters) {
            this.lampsOnCharacters = lampsOnCharacters;
            return this;
        }

        /** The values so far. */
        public SceneLook build() {
            return new SceneLook(this);
        }
    }
}
