package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;
import org.joml.Vector4fc;
import org.jspecify.annotations.Nullable;

/**
 * How a run of triangles is shaded. Colours run from 0 to 1 and are used as stored. Materials take the mesh's triangles
 * in turn, and are drawn in that order. Immutable, and safe to share between threads.
 */
public final class ToonMaterial {

    /** What a sphere map does to the colour. */
    public enum SphereMode {
        /** There is no sphere map. */
        NONE,
        /** Multiplies it, read by the normal in view space. */
        MULTIPLY,
        /** Adds to it, read by the normal in view space. */
        ADD,
        /** Multiplies it, read at the vertex's extra UV. */
        SUB_TEXTURE
    }

    private final String name;
    private final int triangleCount;
    private final Vector4fc diffuse;
    private final Vector3fc specular;
    private final float shininess;
    private final Vector3fc ambient;
    private final boolean twoSided;
    private final boolean groundShadow;
    private final boolean castsShadow;
    private final boolean receivesShadow;
    private final boolean edge;
    private final Vector4fc edgeColor;
    private final float edgeSize;
    private final @Nullable String texture;
    private final @Nullable String sphereTexture;
    private final SphereMode sphereMode;
    private final @Nullable String toonTexture;
    private final int stockToon;

    ToonMaterial(ToonMaterial from, int triangleCount) {
        name = from.name;
        this.triangleCount = triangleCount;
        diffuse = from.diffuse;
        specular = from.specular;
        shininess = from.shininess;
        ambient = from.ambient;
        twoSided = from.twoSided;
        groundShadow = from.groundShadow;
        castsShadow = from.castsShadow;
        receivesShadow = from.receivesShadow;
        edge = from.edge;
        edgeColor = from.edgeColor;
        edgeSize = from.edgeSize;
        texture = from.texture;
        sphereTexture = from.sphereTexture;
        sphereMode = from.sphereMode;
        toonTexture = from.toonTexture;
        stockToon = from.stockToon;
    }

    private ToonMaterial(Builder builder) {
        name = builder.name;
        triangleCount = builder.triangleCount;
        diffuse = builder.diffuse;
        specular = builder.specular;
        shininess = builder.shininess;
        ambient = builder.ambient;
        twoSided = builder.twoSided;
        groundShadow = builder.groundShadow;
        castsShadow = builder.castsShadow;
        receivesShadow = builder.receivesShadow;
        edge = builder.edge;
        edgeColor = builder.edgeColor;
        edgeSize = builder.edgeSize;
        texture = builder.texture;
        sphereTexture = builder.sphereTexture;
        sphereMode = builder.sphereMode;
        toonTexture = builder.toonTexture;
        stockToon = builder.stockToon;
    }

    /** Starts a white material for the next {@code triangleCount} triangles. */
    public static Builder builder(String name, int triangleCount) {
        return new Builder(name, triangleCount);
    }

    /** A label. */
    public String name() {
        return name;
    }

    /** How many triangles it shades. */
    public int triangleCount() {
        return triangleCount;
    }

    /** The colour that the light multiplies, and the opacity. */
    public Vector4fc diffuse() {
        return diffuse;
    }

    /** The colour of the highlight. */
    public Vector3fc specular() {
        return specular;
    }

    /** The exponent of the highlight; there is none at 0 or below. */
    public float shininess() {
        return shininess;
    }

    /** The colour added to the lit diffuse colour. */
    public Vector3fc ambient() {
        return ambient;
    }

    /** Whether back faces are drawn. */
    public boolean twoSided() {
        return twoSided;
    }

    /** Whether it shows in a shadow flattened onto the ground. */
    public boolean groundShadow() {
        return groundShadow;
    }

    /** Whether it is drawn into shadow maps. */
    public boolean castsShadow() {
        return castsShadow;
    }

    /** Whether shadow maps darken it. */
    public boolean receivesShadow() {
        return receivesShadow;
    }

    /** Whether it has an outline. */
    public boolean edge() {
        return edge;
    }

    /** The outline's colour and opacity. */
    public Vector4fc edgeColor() {
        return edgeColor;
    }

    /** The outline's width; 1 is about 1.4 pixels in a picture 768 high. */
    public float edgeSize() {
        return edgeSize;
    }

    /** The name of its image among those loaded with the model, or null. */
    public @Nullable String texture() {
        return texture;
    }

    /** The name of its sphere map, or null. */
    public @Nullable String sphereTexture() {
        return sphereTexture;
    }

    /** How the sphere map is applied; {@code NONE} exactly when there is none. */
    public SphereMode sphereMode() {
        return sphereMode;
    }

    /** The name of its own toon ramp, or null. */
    public @Nullable String toonTexture() {
        return toonTexture;
    }

    /** The stock ramp, 1 to 10, for when it has no ramp of its own; 0 for none. */
    public int stockToon() {
        return stockToon;
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private final String name;
        private final int triangleCount;
        private Vector4fc diffuse = new Vector4f(1, 1, 1, 1);
        private Vector3fc specular = new Vector3f();
        private float shininess;
        private Vector3fc ambient = new Vector3f(0.5f);
        private boolean twoSided;
        private boolean groundShadow = true;
        private boolean castsShadow = true;
        private boolean receivesShadow = true;
        private boolean edge;
        private Vector4fc edgeColor = new Vector4f(0, 0, 0, 1);
        private float edgeSize = 1;
        private @Nullable String texture;
        private @Nullable String sphereTexture;
        private SphereMode sphereMode = SphereMode.NONE;
        private @Nullable String toonTexture;
        private int stockToon;

        private Builder(String name, int triangleCount) {
            this.name = Objects.requireNonNull(name, "name");
            this.triangleCount = Require.notNegative("triangleCount", triangleCount);
        }

        /** Sets the diffuse colour; the default is opaque white. */
        public Builder diffuse(float red, float green, float blue, float alpha) {
            diffuse = new Vector4f(Require.vector("diffuse", red, green, blue), Require.finite("alpha", alpha));
            return this;
        }

        /** Sets the highlight's colour; the default is black. */
        public Builder specular(float red, float green, float blue) {
            specular = Require.vector("specular", red, green, blue);
            return this;
        }

        /** Sets the highlight's exponent. */
        public Builder shininess(float shininess) {
            this.shininess = Require.finite("shininess", shininess);
            return this;
        }

        /** Sets the ambient colour; the default is mid grey. */
        public Builder ambient(float red, float green, float blue) {
            ambient = Require.vector("ambient", red, green, blue);
            return this;
        }

        /** Sets whether back faces are drawn; by default they are not. */
        public Builder twoSided(boolean twoSided) {
            this.twoSided = twoSided;
            return this;
        }

        /** Sets whether it shows in a flattened shadow, as by default. */
        public Builder groundShadow(boolean groundShadow) {
            this.groundShadow = groundShadow;
            return this;
        }

        /** Sets whether it casts shadows, as by default. */
        public Builder castsShadow(boolean castsShadow) {
            this.castsShadow = castsShadow;
            return this;
        }

        /** Sets whether it receives shadows, as by default. */
        public Builder receivesShadow(boolean receivesShadow) {
            this.receivesShadow = receivesShadow;
            return this;
        }

        /** Sets whether it has an outline; by default it has none. */
        public Builder edge(boolean edge) {
            this.edge = edge;
            return this;
        }

        /** Sets the outline's colour; the default is opaque black. */
        public Builder edgeColor(float red, float green, float blue, float alpha) {
            edgeColor = new Vector4f(Require.vector("edgeColor", red, green, blue), Require.finite("alpha", alpha));
            return this;
        }

        /** Sets the outline's width; the default is 1. */
        public Builder edgeSize(float edgeSize) {
            this.edgeSize = Require.finite("edgeSize", edgeSize);
            return this;
        }

        /** Names the image. */
        public Builder texture(@Nullable String texture) {
            this.texture = texture;
            return this;
        }

        /** Names its own ramp, which wins over a stock one. */
        public Builder toonTexture(@Nullable String toonTexture) {
            this.toonTexture = toonTexture;
            return this;
        }

        /** Picks a stock ramp, 1 to 10, or 0 for none. */
        public Builder stockToon(int stockToon) {
            this.stockToon = Require.within("stockToon", stockToon, 0, 10);
            return this;
        }

        /** Names the sphere map and says how it applies. A null name or {@code NONE} means no map. */
        public Builder sphere(@Nullable String texture, SphereMode mode) {
            boolean none = Objects.requireNonNull(mode, "mode") == SphereMode.NONE || texture == null;
            sphereTexture = none ? null : texture;
            sphereMode = none ? SphereMode.NONE : mode;
            return this;
        }

        /** The values so far. */
        public ToonMaterial build() {
            return new ToonMaterial(this);
        }
    }
}
