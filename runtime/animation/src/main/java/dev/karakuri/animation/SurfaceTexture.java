package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * An image as a {@link SurfaceMaterial} reads it. Coordinates are scaled, turned and then moved, as in glTF's texture
 * transform: (u, v) becomes offset + (cos · su + sin · sv, cos · sv - sin · su), where (su, sv) is (u, v) times the
 * scale. Immutable.
 */
public final class SurfaceTexture {
    /** What lies beyond an image's edge. */
    public enum Wrap {
        /** The image again. */
        REPEAT,
        /** The image again, mirrored each time. */
        MIRROR,
        /** The texel at the edge. */
        CLAMP
    }

    /** How a value between two texels, or two mipmaps, is found. */
    public enum Filter {
        /** It is the nearer one's. */
        NEAREST,
        /** They are mixed. */
        LINEAR
    }

    private final String image;
    private final int uvSet;
    private final Wrap wrapU;
    private final Wrap wrapV;
    private final Filter magFilter;
    private final Filter minFilter;
    private final @Nullable Filter mipmapFilter;
    private final Vector2fc offset;
    private final float rotation;
    private final Vector2fc scale;

    private SurfaceTexture(Builder builder) {
        image = builder.image;
        uvSet = builder.uvSet;
        wrapU = builder.wrapU;
        wrapV = builder.wrapV;
        magFilter = builder.magFilter;
        minFilter = builder.minFilter;
        mipmapFilter = builder.mipmapFilter;
        offset = builder.offset;
        rotation = builder.rotation;
        scale = builder.scale;
    }

    /** Starts a texture that repeats and is filtered smoothly, of an image among those loaded with the model. */
    public static Builder builder(String image) {
        return new Builder(image);
    }

    /** The name of its image among those loaded with the model. */
    public String image() {
        return image;
    }

    /** Which coordinates it is read at: 0 for {@link SkinnedMesh#uv}, 1 for {@link SkinnedMesh#extraUv}. */
    public int uvSet() {
        return uvSet;
    }

    /** What lies to the left and the right of the image. */
    public Wrap wrapU() {
        return wrapU;
    }

    /** What lies above and below the image. */
    public Wrap wrapV() {
        return wrapV;
    }

    /** The filter where the image is enlarged. */
    public Filter magFilter() {
        return magFilter;
    }

    /** The filter where the image is shrunk. */
    public Filter minFilter() {
        return minFilter;
    }

    /** The filter between mipmaps, or null if it uses none. */
    public @Nullable Filter mipmapFilter() {
        return mipmapFilter;
    }

    /** What is added to the coordinates. */
    public Vector2fc offset() {
        return offset;
    }

    /** Radians by which the coordinates are turned. */
    public float rotation() {
        return rotation;
    }

    /** The factors on the coordinates. */
    public Vector2fc scale() {
        return scale;
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private final String image;
        private int uvSet;
        private Wrap wrapU = Wrap.REPEAT;
        private Wrap wrapV = Wrap.REPEAT;
        private Filter magFilter = Filter.LINEAR;
        private Filter minFilter = Filter.LINEAR;
        private @Nullable Filter mipmapFilter = Filter.LINEAR;
        private Vector2fc offset = new Vector2f();
        private float rotation;
        private Vector2fc scale = new Vector2f(1);

        private Builder(String image) {
            this.image = Objects.requireNonNull(image, "image");
        }

        /** Picks the coordinates, 0 or 1; the default is 0. */
        public Builder uvSet(int uvSet) {
            this.uvSet = Require.within("uvSet", uvSet, 0, 1);
            return this;
        }

        /** Sets what lies to the left and the right. */
        public Builder wrapU(Wrap wrapU) {
            this.wrapU = Objects.requireNonNull(wrapU, "wrapU");
            return this;
        }

        /** Sets what lies above and below. */
        public Builder wrapV(Wrap wrapV) {
            this.wrapV = Objects.requireNonNull(wrapV, "wrapV");
            return this;
        }

        /** Sets the filter for enlarging. */
        public Builder magFilter(Filter magFilter) {
            this.magFilter = Objects.requireNonNull(magFilter, "magFilter");
            return this;
        }

        /** Sets the filter for shrinking. */
        public Builder minFilter(Filter minFilter) {
            this.minFilter = Objects.requireNonNull(minFilter, "minFilter");
            return this;
        }

        /** Sets the filter between mipmaps, or with null does without them. */
        public Builder mipmapFilter(@Nullable Filter mipmapFilter) {
            this.mipmapFilter = mipmapFilter;
            return this;
        }

        /** Sets what is added to the coordinates. */
        public Builder offset(float u, float v) {
            this.offset = new Vector2f(Require.finite("u", u), Require.finite("v", v));
            return this;
        }

        /** Sets the radians by which the coordinates are turned. */
        public Builder rotation(float rotation) {
            this.rotation = Require.finite("rotation", rotation);
            return this;
        }

        /** Sets the factors on the coordinates. */
        public Builder scale(float u, float v) {
            this.scale = new Vector2f(Require.finite("u", u), Require.finite("v", v));
            return this;
        }

        /** The values so far. */
        public SurfaceTexture build() {
            return new SurfaceTexture(this);
        }
    }
}
