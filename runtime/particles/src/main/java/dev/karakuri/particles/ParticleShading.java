package dev.karakuri.particles;

import dev.karakuri.particles.internal.check.Checks;
import dev.karakuri.particles.internal.math.PackedColors;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.jspecify.annotations.Nullable;

/**
 * What happens to a particle's pixels beyond its texture and colour. Immutable.
 *
 * <pre>{@code
 * ParticleShading burning = ParticleShading.builder()
 *         .emissive(Quantity.of(3))
 *         .dissolve(Quantity.of(1).times(Curve.RISE))
 *         .edge(0xff6010)
 *         .build();
 * }</pre>
 */
public final class ParticleShading {
    static final ParticleShading PLAIN = builder().build();

    private final Quantity emissive;
    private final Quantity dissolve;
    private final @Nullable String noise;
    private final int edge;
    private final @Nullable String mask;
    private final Vector2fc scroll;
    private final Vector2fc tiles;
    private final boolean lit;
    private final float distortion;
    private final boolean colorPremultiplied;
    private final boolean plain;

    private ParticleShading(Builder builder) {
        emissive = builder.emissive;
        dissolve = builder.dissolve;
        noise = builder.noise;
        edge = builder.edge;
        mask = builder.mask;
        scroll = builder.scroll;
        tiles = builder.tiles;
        lit = builder.lit;
        distortion = builder.distortion;
        colorPremultiplied = builder.colorPremultiplied;
        plain = emissive.equals(Quantity.ONE)
                && dissolve.equals(Quantity.ZERO)
                && mask == null
                && scroll.equals(0, 0)
                && tiles.equals(1, 1)
                && !lit
                && !colorPremultiplied
                && distortion == 0;
    }

    /** Starts a shading that does nothing. */
    public static Builder builder() {
        return new Builder();
    }

    /** Whether it does nothing. */
    public boolean isPlain() {
        return plain;
    }

    /** What multiplies the colour, over life. */
    public Quantity emissive() {
        return emissive;
    }

    /** The share that has dissolved, over life. */
    public Quantity dissolve() {
        return dissolve;
    }

    /** The name of the texture by which it dissolves, or null for the renderer's own noise. */
    public @Nullable String noise() {
        return noise;
    }

    /** The light, as 0xRRGGBB, that is added along the dissolving edge. */
    public int edge() {
        return edge;
    }

    /** The name of a texture that multiplies the other and does not scroll, or null. */
    public @Nullable String mask() {
        return mask;
    }

    /** The widths and heights of the texture that pass each second. */
    public Vector2fc scroll() {
        return scroll;
    }

    /** How many times the texture repeats, across and down. */
    public Vector2fc tiles() {
        return tiles;
    }

    /** Whether the scene's lights, shadows and fog act on it. */
    public boolean isLit() {
        return lit;
    }

    /** How far it bends what is behind it, as a share of its width; 0 if it is drawn itself. */
    public float distortion() {
        return distortion;
    }

    /** Whether the alpha only says how much it covers, and leaves the colour as bright. */
    public boolean isColorPremultiplied() {
        return colorPremultiplied;
    }

    /** Builds a {@link ParticleShading}; for one thread. */
    public static final class Builder {
        private Quantity emissive = Quantity.ONE;
        private Quantity dissolve = Quantity.ZERO;
        private @Nullable String noise;
        private int edge;
        private @Nullable String mask;
        private Vector2fc scroll = new Vector2f();
        private Vector2fc tiles = new Vector2f(1, 1);
        private boolean lit;
        private float distortion;
        private boolean colorPremultiplied;

        private Builder() {}

        /** Multiplies the colour by 0 to 1,000 over life. Above 1 it blooms, where there is bloom. Default 1. */
        public Builder emissive(Quantity emissive) {
            Checks.within("emissive", emissive.least(), 0f, 1000f);
            Checks.within("emissive", emissive.most(), 0f, 1000f);
            this.emissive = emissive;
            return this;
        }

        /** Eats it away over life, darkest noise first: it is whole at 0 and gone at 1. Default 0. */
        public Builder dissolve(Quantity dissolve) {
            this.dissolve = Objects.requireNonNull(dissolve, "dissolve");
            return this;
        }

        /** The name of a texture whose brightness is that noise. It scrolls and repeats with the other. Default: a cloudy one. */
        public Builder noise(String name) {
            noise = Objects.requireNonNull(name, "name");
            return this;
        }

        /** The light, as 0xRRGGBB, that glows along the dissolving edge. Default none. */
        public Builder edge(int color) {
            edge = PackedColors.checkRgb(color);
            return this;
        }

        /** The name of a texture that multiplies the other, and neither scrolls nor repeats. Default none. */
        public Builder mask(String name) {
            mask = Objects.requireNonNull(name, "name");
            return this;
        }

        /** Moves the texture toward its right and its top, by so many of its widths and heights a second. Default 0. */
        public Builder scroll(float right, float up) {
            scroll = new Vector2f(
                    Checks.within("scroll", right, -1000f, 1000f), Checks.within("scroll", up, -1000f, 1000f));
            return this;
        }

        /** Repeats the texture across and down. Default once. */
        public Builder tiles(float across, float down) {
            tiles = new Vector2f(
                    Checks.within("tiles", across, 1e-3f, 1000f), Checks.within("tiles", down, 1e-3f, 1000f));
            return this;
        }

        /** Whether the scene's lights, shadows and fog act on it, as on smoke, dust and debris. Default false. */
        public Builder lit(boolean lit) {
            this.lit = lit;
            return this;
        }

        /**
         * Makes it hot air, which is not drawn itself but ripples what is behind it, by this share (0 to 1) of its width
         * where it is opaque. Default 0.
         */
        public Builder distortion(float share) {
            distortion = Checks.within("distortion", share, 0f, 1f);
            return this;
        }

        /** Whether the alpha only says how much it covers, so that at 0 its colour is added like light. Default false. */
        public Builder colorPremultiplied(boolean premultiplied) {
            colorPremultiplied = premultiplied;
            return this;
        }

        /** The shading. */
        public ParticleShading build() {
            if (dissolve.equals(Quantity.ZERO) && (noise != null || edge != 0)) {
                throw new IllegalArgumentException("noise and edge need a dissolve");
            }
            return new ParticleShading(this);
        }
    }
}
