package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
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
    static final int BASE_COLOR = 28;
    static final int EMISSIVE = 32;
    static final int SHADE_COLOR = 35;
    static final int MATCAP_COLOR = 38;
    static final int RIM_COLOR = 41;
    static final int OUTLINE_COLOR = 44;
    static final int UV_OFFSET = 47;
    static final int UV_SCALE = 49;
    static final int VALUES = 51;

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

        /** Changes {@link SurfaceMaterial#baseColor()}, which its toon likeness follows. */
        public Builder baseColor(float red, float green, float blue, float alpha) {
            return set("baseColor", BASE_COLOR, red, green, blue, alpha);
        }

        /** Changes {@link SurfaceMaterial#emissive()}. */
        public Builder emissive(float red, float green, float blue) {
            return set("emissive", EMISSIVE, red, green, blue);
        }

        /** Changes {@link MToon#shadeColor()}. */
        public Builder shadeColor(float red, float green, float blue) {
            return set("shadeColor", SHADE_COLOR, red, green, blue);
        }

        /** Changes {@link MToon#matcapColor()}. */
        public Builder matcapColor(float red, float green, float blue) {
            return set("matcapColor", MATCAP_COLOR, red, green, blue);
        }

        /** Changes {@link MToon#rimColor()}. */
        public Builder rimColor(float red, float green, float blue) {
            return set("rimColor", RIM_COLOR, red, green, blue);
        }

        /** Changes {@link MToon#outlineColor()}. */
        public Builder outlineColor(float red, float green, float blue) {
            return set("outlineColor", OUTLINE_COLOR, red, green, blue);
        }

        /** Adds to {@link SurfaceTexture#offset()} of every texture; only a change that adds can. */
        public Builder uvOffset(float u, float v) {
            requireAdding();
            return set("uvOffset", UV_OFFSET, u, v);
        }

        /** Adds to {@link SurfaceTexture#scale()} of every texture; only a change that adds can. */
        public Builder uvScale(float u, float v) {
            requireAdding();
            return set("uvScale", UV_SCALE, u, v);
        }

        /** The change so far. */
        public MaterialChange build() {
            return new MaterialChange(this);
        }

        private void requireAdding() {
            if (!adds) {
                throw new IllegalStateException(
                        "a texture's transform can only be added to; use MaterialChange.adding");
            }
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
