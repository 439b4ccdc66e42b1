package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import dev.karakuri.animation.internal.math.Srgb;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * How a run of triangles is shaded, in any format: MMD's toon, glTF's physically based or unlit, or VRM's MToon. Colours
 * here are linear, and the mesh's vertex colours multiply the base colour. Materials take the mesh's triangles in turn.
 * Immutable, and safe to share between threads.
 */
public final class SurfaceMaterial {
    /** Which lighting model applies. */
    public enum Shading {
        /** MikuMikuDance's; {@link #toon()} has all of it, and the other values only resemble it. */
        TOON,
        /** glTF's physically based one. */
        PBR,
        /** None: the base colour is shown as it is. */
        UNLIT,
        /** VRM's, with {@link #mtoon()}. */
        MTOON
    }

    /** What the base colour's alpha does. */
    public enum AlphaMode {
        /** Nothing. */
        OPAQUE,
        /** Cuts the surface away where it is under {@link #alphaCutoff()}. */
        MASK,
        /** Blends it over what lies behind. */
        BLEND
    }

    /** What an image is used for. Each multiplies the value of its name. Colours are stored as sRGB, the rest linear. */
    public enum Slot {
        /** The base colour and alpha. */
        BASE_COLOR,
        /** Roughness in green, and metalness in blue. */
        METALLIC_ROUGHNESS,
        /** The specular colour, and glossiness in alpha. */
        SPECULAR_GLOSSINESS,
        /** The normal in tangent space, with green pointing up the image. */
        NORMAL,
        /** In red, how much ambient light arrives. */
        OCCLUSION,
        /** The colour that it gives off. */
        EMISSIVE,
        /** MToon's shade colour. */
        SHADE,
        /** In red, what is added to MToon's shading shift. */
        SHADING_SHIFT,
        /** A colour that MToon adds, read by the normal in view space. */
        MATCAP,
        /** A colour on MToon's rim and matcap. */
        RIM,
        /** In green, the width of MToon's outline. */
        OUTLINE_WIDTH,
        /** In blue, the speed at which MToon's texture coordinates move. */
        UV_ANIMATION_MASK
    }

    /** With this share of a colour as the ambient one, MikuMikuDance's default light shows that colour. */
    static final float TOON_AMBIENT = 0.4f;

    private final String name;
    private final String partName;
    private final int triangleCount;
    private final Shading shading;
    private final Map<Slot, SurfaceTexture> textures;
    private final ToonMaterial toon;
    private final Vector4fc baseColor;
    private final float metallic;
    private final float roughness;
    private final @Nullable Vector4fc specularGlossiness;
    private final Vector3fc emissive;
    private final float normalScale;
    private final float occlusionStrength;
    private final AlphaMode alphaMode;
    private final float alphaCutoff;
    private final boolean twoSided;
    private final MToon mtoon;

    private SurfaceMaterial(SurfaceMaterial from, int triangleCount) {
        name = from.name;
        partName = from.partName;
        this.triangleCount = triangleCount;
        shading = from.shading;
        textures = from.textures;
        toon = new ToonMaterial(from.toon, triangleCount);
        baseColor = from.baseColor;
        metallic = from.metallic;
        roughness = from.roughness;
        specularGlossiness = from.specularGlossiness;
        emissive = from.emissive;
        normalScale = from.normalScale;
        occlusionStrength = from.occlusionStrength;
        alphaMode = from.alphaMode;
        alphaCutoff = from.alphaCutoff;
        twoSided = from.twoSided;
        mtoon = from.mtoon;
    }

    private SurfaceMaterial(Builder builder, @Nullable ToonMaterial original) {
        name = builder.name;
        partName = builder.partName;
        triangleCount = builder.triangleCount;
        shading = builder.shading;
        textures = new EnumMap<>(builder.textures);
        baseColor = builder.baseColor;
        metallic = builder.metallic;
        roughness = builder.roughness;
        specularGlossiness = builder.specularGlossiness;
        emissive = builder.emissive;
        normalScale = builder.normalScale;
        occlusionStrength = builder.occlusionStrength;
        alphaMode = builder.alphaMode;
        alphaCutoff = builder.alphaCutoff;
        twoSided = builder.twoSided;
        mtoon = builder.mtoon;
        toon = original != null ? original : likeness();
    }

    /**
     * Starts a white, opaque material for the next {@code triangleCount} triangles, with glTF's defaults.
     *
     * @param shading any but {@code TOON}, which comes from {@link #of}
     */
    public static Builder builder(String name, int triangleCount, Shading shading) {
        if (Objects.requireNonNull(shading, "shading") == Shading.TOON) {
            throw Require.broken("shading", shading, "another; SurfaceMaterial.of takes a ToonMaterial");
        }
        return new Builder(name, triangleCount, shading);
    }

    /** A material of MikuMikuDance's. */
    public static SurfaceMaterial of(ToonMaterial toon) {
        Vector4fc color = toon.diffuse();
        Builder surface = new Builder(toon.name(), toon.triangleCount(), Shading.TOON)
                .baseColor(Srgb.toLinear(color.x()), Srgb.toLinear(color.y()), Srgb.toLinear(color.z()), color.w())
                .metallic(0)
                .alphaMode(AlphaMode.BLEND)
                .twoSided(toon.twoSided());
        String image = toon.texture();
        if (image != null) {
            surface.texture(Slot.BASE_COLOR, SurfaceTexture.builder(image).build());
        }
        return new SurfaceMaterial(surface, toon);
    }

    /** The same material for another number of triangles, as for a simplified mesh. */
    public SurfaceMaterial withTriangleCount(int triangleCount) {
        return new SurfaceMaterial(this, Require.notNegative("triangleCount", triangleCount));
    }

    /** A label. */
    public String name() {
        return name;
    }

    /** The name of the part that its triangles belong to, such as a glTF node's; by default its own. */
    public String partName() {
        return partName;
    }

    /** How many triangles it shades. */
    public int triangleCount() {
        return triangleCount;
    }

    /** Which lighting model applies. */
    public Shading shading() {
        return shading;
    }

    /** The image for a purpose, or null. */
    public @Nullable SurfaceTexture texture(Slot slot) {
        return textures.get(slot);
    }

    /** The material itself if it is MikuMikuDance's, and else the toon material that looks most like it. */
    public ToonMaterial toon() {
        return toon;
    }

    /** The colour and alpha. */
    public Vector4fc baseColor() {
        return baseColor;
    }

    /** How much of a metal it is, from 0 to 1. */
    public float metallic() {
        return metallic;
    }

    /** How rough it is, from 0 to 1. */
    public float roughness() {
        return roughness;
    }

    /** The specular colour and, as w, the glossiness, which then replace metalness and roughness; usually null. */
    public @Nullable Vector4fc specularGlossiness() {
        return specularGlossiness;
    }

    /** The light that it gives off, with its strength multiplied in, so that it may pass 1. */
    public Vector3fc emissive() {
        return emissive;
    }

    /** The factor on the x and y of the {@code NORMAL} texture. */
    public float normalScale() {
        return normalScale;
    }

    /** How much the {@code OCCLUSION} texture counts, from 0 to 1. */
    public float occlusionStrength() {
        return occlusionStrength;
    }

    /** What alpha does. */
    public AlphaMode alphaMode() {
        return alphaMode;
    }

    /** The least alpha that a mask shows. */
    public float alphaCutoff() {
        return alphaCutoff;
    }

    /** Whether back faces are drawn. */
    public boolean twoSided() {
        return twoSided;
    }

    /** The values that only {@code MTOON} shading uses. */
    public MToon mtoon() {
        return mtoon;
    }

    private ToonMaterial likeness() {
        float red = Srgb.fromLinear(baseColor.x());
        float green = Srgb.fromLinear(baseColor.y());
        float blue = Srgb.fromLinear(baseColor.z());
        SurfaceTexture image = textures.get(Slot.BASE_COLOR);
        Vector3fc edge = mtoon.outlineColor();
        return ToonMaterial.builder(name, triangleCount)
                .diffuse(red, green, blue, alphaMode == AlphaMode.OPAQUE ? 1 : baseColor.w())
                .ambient(TOON_AMBIENT * red, TOON_AMBIENT * green, TOON_AMBIENT * blue)
                .texture(image == null ? null : image.image())
                .twoSided(twoSided)
                .stockToon(shading == Shading.UNLIT ? 0 : 1)
                .receivesShadow(shading != Shading.UNLIT)
                .edge(shading == Shading.MTOON && mtoon.outline() != MToon.Outline.NONE && mtoon.outlineWidth() > 0)
                .edgeColor(Srgb.fromLinear(edge.x()), Srgb.fromLinear(edge.y()), Srgb.fromLinear(edge.z()), 1)
                .build();
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private static final MToon PLAIN = MToon.builder().build();

        private final String name;
        private final int triangleCount;
        private final Shading shading;
        private final Map<Slot, SurfaceTexture> textures = new EnumMap<>(Slot.class);
        private String partName;
        private Vector4fc baseColor = new Vector4f(1);
        private float metallic = 1;
        private float roughness = 1;
        private @Nullable Vector4fc specularGlossiness;
        private Vector3fc emissive = new Vector3f();
        private float normalScale = 1;
        private float occlusionStrength = 1;
        private AlphaMode alphaMode = AlphaMode.OPAQUE;
        private float alphaCutoff = 0.5f;
        private boolean twoSided;
        private MToon mtoon = PLAIN;

        private Builder(String name, int triangleCount, Shading shading) {
            this.name = Objects.requireNonNull(name, "name");
            this.triangleCount = Require.notNegative("triangleCount", triangleCount);
            this.shading = shading;
            partName = name;
        }

        /** Names the part, by which a game can hide a helmet or a sword that shares its material with the body. */
        public Builder partName(String partName) {
            this.partName = Objects.requireNonNull(partName, "partName");
            return this;
        }

        /** Sets the image for a purpose. */
        public Builder texture(Slot slot, SurfaceTexture texture) {
            textures.put(Objects.requireNonNull(slot, "slot"), Objects.requireNonNull(texture, "texture"));
            return this;
        }

        /** Describes it by a specular colour and a glossiness, which makes the base colour the diffuse one. */
        public Builder specularGlossiness(float red, float green, float blue, float glossiness) {
            specularGlossiness = new Vector4f(
                    Require.vector("specular", red, green, blue), Require.finite("glossiness", glossiness));
            return this;
        }

        /** Sets the base colour; the default is opaque white. */
        public Builder baseColor(float red, float green, float blue, float alpha) {
            this.baseColor =
                    new Vector4f(Require.vector("baseColor", red, green, blue), Require.finite("alpha", alpha));
            return this;
        }

        /** Sets the metalness; the default is 1. */
        public Builder metallic(float metallic) {
            this.metallic = Require.finite("metallic", metallic);
            return this;
        }

        /** Sets the roughness; the default is 1. */
        public Builder roughness(float roughness) {
            this.roughness = Require.finite("roughness", roughness);
            return this;
        }

        /** Sets the light that it gives off; the default is none. */
        public Builder emissive(float red, float green, float blue) {
            this.emissive = Require.vector("emissive", red, green, blue);
            return this;
        }

        /** Sets the strength of the normal map; the default is 1. */
        public Builder normalScale(float normalScale) {
            this.normalScale = Require.finite("normalScale", normalScale);
            return this;
        }

        /** Sets the strength of the occlusion map; the default is 1. */
        public Builder occlusionStrength(float occlusionStrength) {
            this.occlusionStrength = Require.finite("occlusionStrength", occlusionStrength);
            return this;
        }

        /** Sets what alpha does; by default nothing. */
        public Builder alphaMode(AlphaMode alphaMode) {
            this.alphaMode = Objects.requireNonNull(alphaMode, "alphaMode");
            return this;
        }

        /** Sets the least alpha that a mask shows; the default is 0.5. */
        public Builder alphaCutoff(float alphaCutoff) {
            this.alphaCutoff = Require.finite("alphaCutoff", alphaCutoff);
            return this;
        }

        /** Sets whether back faces are drawn; by default they are not. */
        public Builder twoSided(boolean twoSided) {
            this.twoSided = twoSided;
            return this;
        }

        /** Sets the values of {@code MTOON} shading. */
        public Builder mtoon(MToon mtoon) {
            this.mtoon = Objects.requireNonNull(mtoon, "mtoon");
            return this;
        }

        /** The values so far. */
        public SurfaceMaterial build() {
            return new SurfaceMaterial(this, null);
        }
    }
}
