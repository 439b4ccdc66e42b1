package dev.karakuri.animation;

import java.util.Arrays;

/** What a material morph does to one material, or to all, at full weight. Immutable. */
public final class MaterialChange {
    /** Stands for every material of the model. */
    public static final int ALL = -1;

    static final int DIFFUSE = 0;
    static final int SPECULAR = 4;
    static final int SHININESS = 7;
    static final int AMBIENT = 8;
    static final int EDGE_COLOR = 11;
    static final int EDGE_SIZE = 15;
    static final int TEXTURE_TINT = 16;
    static final int SPHERE_TINT = 20;
    static final int TOON_TINT = 24;
    static final int VALUES = 28;

    final int material;
    final boolean adds;
    final float[] values;

    private MaterialChange(Builder builder) {
        material = builder.material;
        adds = builder.adds;
        values = builder.values.clone();
    }

    /** Starts a change that multiplies the values of a material, or of {@link #ALL}. Each factor is 1 until set. */
    public static Builder multiplying(int material) {
        return new Builder(material, false);
    }

    /** Starts a change that adds to the values of a material, or of {@link #ALL}. Each term is 0 until set. */
    public static Builder adding(int material) {
        return new Builder(material, true);
    }

    /** Collects the factors or terms. For one thread. */
    public static final class Builder {
        private final int material;
        private final boolean adds;
        private final float[] values = new float[VALUES];

        private Builder(int material, boolean adds) {
            this.material = Require.within("material", material, ALL, Integer.MAX_VALUE);
            this.adds = adds;
            Arrays.fill(values, adds ? 0 : 1);
        }

        /** Changes the diffuse colour. */
        public Builder diffuse(float red, float green, float blue, float alpha) {
            return set("diffuse", DIFFUSE, red, green, blue, alpha);
        }

        /** Changes the highlight's colour. */
        public Builder specular(float red, float green, float blue) {
            return set("specular", SPECULAR, red, green, blue);
        }

        /** Changes the highlight's exponent. */
        public Builder shininess(float value) {
            return set("shininess", SHININESS, value);
        }

        /** Changes the ambient colour. */
        public Builder ambient(float red, float green, float blue) {
            return set("ambient", AMBIENT, red, green, blue);
        }

        /** Changes the outline's colour. */
        public Builder edgeColor(float red, float green, float blue, float alpha) {
            return set("edgeColor", EDGE_COLOR, red, green, blue, alpha);
        }

        /** Changes the outline's width. */
        public Builder edgeSize(float value) {
            return set("edgeSize", EDGE_SIZE, value);
        }

        /** Changes the tint of the texture. */
        public Builder textureTint(float red, float green, float blue, float alpha) {
            return set("textureTint", TEXTURE_TINT, red, green, blue, alpha);
        }

        /** Changes the tint of the sphere map. */
        public Builder sphereTint(float red, float green, float blue, float alpha) {
            return set("sphereTint", SPHERE_TINT, red, green, blue, alpha);
        }

        /** Changes the tint of the toon ramp. */
        public Builder toonTint(float red, float green, float blue, float alpha) {
            return set("toonTint", TOON_TINT, red, green, blue, alpha);
        }

        /** The change so far. */
        public MaterialChange build() {
            return new MaterialChange(this);
        }

        private Builder set(String name, int at, float... given) {
            for (float value : given) {
                Require.finite(name, value);
            }
            System.arraycopy(given, 0, values, at, given.length);
            return this;
        }
    }
}
