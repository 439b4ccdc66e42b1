package dev.karakuri.animation;

import dev.karakuri.animation.internal.check.Require;
import java.util.Objects;
import org.joml.Vector2f;
import org.joml.Vector2fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * What VRM's toon shading adds to a {@link SurfaceMaterial}, with the meanings and defaults of MToon 1.0. Colours are
 * linear. Its images are among the material's. Immutable.
 */
public final class MToon {
    /** What the width of an outline is measured in. */
    public enum Outline {
        /** There is no outline. */
        NONE,
        /** Metres. */
        WORLD,
        /** Shares of the picture's height. */
        SCREEN
    }

    private final Vector3fc shadeColor;
    private final float shadingShift;
    private final float shadingShiftScale;
    private final float shadingToony;
    private final float giEqualization;
    private final Vector3fc matcapColor;
    private final Vector3fc rimColor;
    private final float rimLightingMix;
    private final float rimFresnelPower;
    private final float rimLift;
    private final Outline outline;
    private final float outlineWidth;
    private final Vector3fc outlineColor;
    private final float outlineLightingMix;
    private final Vector2fc uvScroll;
    private final float uvSpin;
    private final boolean transparentWithZWrite;
    private final int renderQueueOffset;

    private MToon(Builder builder) {
        shadeColor = builder.shadeColor;
        shadingShift = builder.shadingShift;
        shadingShiftScale = builder.shadingShiftScale;
        shadingToony = builder.shadingToony;
        giEqualization = builder.giEqualization;
        matcapColor = builder.matcapColor;
        rimColor = builder.rimColor;
        rimLightingMix = builder.rimLightingMix;
        rimFresnelPower = builder.rimFresnelPower;
        rimLift = builder.rimLift;
        outline = builder.outline;
        outlineWidth = builder.outlineWidth;
        outlineColor = builder.outlineColor;
        outlineLightingMix = builder.outlineLightingMix;
        uvScroll = builder.uvScroll;
        uvSpin = builder.uvSpin;
        transparentWithZWrite = builder.transparentWithZWrite;
        renderQueueOffset = builder.renderQueueOffset;
    }

    /** Starts from MToon's defaults. */
    public static Builder builder() {
        return new Builder();
    }

    /** The colour of the side away from the light. */
    public Vector3fc shadeColor() {
        return shadeColor;
    }

    /** What is added to the cosine between normal and light, which moves the edge of the shade. */
    public float shadingShift() {
        return shadingShift;
    }

    /** The factor on the red of the {@code SHADING_SHIFT} texture, which adds to the shift. */
    public float shadingShiftScale() {
        return shadingShiftScale;
    }

    /** How sharp the edge of the shade is, from 0 to 1. */
    public float shadingToony() {
        return shadingToony;
    }

    /** How evenly ambient light falls from all sides, from 0 to 1. */
    public float giEqualization() {
        return giEqualization;
    }

    /** The factor on the {@code MATCAP} texture. */
    public Vector3fc matcapColor() {
        return matcapColor;
    }

    /** The colour of the rim light. */
    public Vector3fc rimColor() {
        return rimColor;
    }

    /** How far the scene's light tints rim and matcap, from 0 to 1. */
    public float rimLightingMix() {
        return rimLightingMix;
    }

    /** The exponent that narrows the rim. */
    public float rimFresnelPower() {
        return rimFresnelPower;
    }

    /** What is added before that exponent, which widens the rim. */
    public float rimLift() {
        return rimLift;
    }

    /** Whether it has an outline, and how its width is measured. */
    public Outline outline() {
        return outline;
    }

    /** The outline's width, which the green of the {@code OUTLINE_WIDTH} texture multiplies. */
    public float outlineWidth() {
        return outlineWidth;
    }

    /** The outline's colour. */
    public Vector3fc outlineColor() {
        return outlineColor;
    }

    /** How far the lit surface's colour tints the outline, from 0 to 1. */
    public float outlineLightingMix() {
        return outlineLightingMix;
    }

    /** How far the texture coordinates move in a second. */
    public Vector2fc uvScroll() {
        return uvScroll;
    }

    /** Radians that the texture coordinates turn in a second, about (0.5, 0.5). */
    public float uvSpin() {
        return uvSpin;
    }

    /** Whether it writes depth though it is blended. */
    public boolean transparentWithZWrite() {
        return transparentWithZWrite;
    }

    /** Among blended materials, those of a lower number are drawn first. */
    public int renderQueueOffset() {
        return renderQueueOffset;
    }

    /** Collects the values; each has the meaning of the accessor of its name. For one thread. */
    public static final class Builder {
        private Vector3fc shadeColor = new Vector3f();
        private float shadingShift;
        private float shadingShiftScale = 1;
        private float shadingToony = 0.9f;
        private float giEqualization = 0.9f;
        private Vector3fc matcapColor = new Vector3f(1);
        private Vector3fc rimColor = new Vector3f();
        private float rimLightingMix = 1;
        private float rimFresnelPower = 5;
        private float rimLift;
        private Outline outline = Outline.NONE;
        private float outlineWidth;
        private Vector3fc outlineColor = new Vector3f();
        private float outlineLightingMix = 1;
        private Vector2fc uvScroll = new Vector2f();
        private float uvSpin;
        private boolean transparentWithZWrite;
        private int renderQueueOffset;

        private Builder() {}

        /** Sets the shade; the default is black. */
        public Builder shadeColor(float red, float green, float blue) {
            this.shadeColor = Require.vector("shadeColor", red, green, blue);
            return this;
        }

        /** Moves the edge of the shade; the default is 0. */
        public Builder shadingShift(float shadingShift) {
            this.shadingShift = Require.finite("shadingShift", shadingShift);
            return this;
        }

        /** Sets the factor on the shift's texture; the default is 1. */
        public Builder shadingShiftScale(float shadingShiftScale) {
            this.shadingShiftScale = Require.finite("shadingShiftScale", shadingShiftScale);
            return this;
        }

        /** Sets the sharpness; the default is 0.9. */
        public Builder shadingToony(float shadingToony) {
            this.shadingToony = Require.finite("shadingToony", shadingToony);
            return this;
        }

        /** Sets the evenness of ambient light; the default is 0.9. */
        public Builder giEqualization(float giEqualization) {
            this.giEqualization = Require.finite("giEqualization", giEqualization);
            return this;
        }

        /** Sets the factor on the matcap; the default is white. */
        public Builder matcapColor(float red, float green, float blue) {
            this.matcapColor = Require.vector("matcapColor", red, green, blue);
            return this;
        }

        /** Sets the rim light; the default is black. */
        public Builder rimColor(float red, float green, float blue) {
            this.rimColor = Require.vector("rimColor", red, green, blue);
            return this;
        }

        /** Sets how far light tints the rim; the default is 1. */
        public Builder rimLightingMix(float rimLightingMix) {
            this.rimLightingMix = Require.finite("rimLightingMix", rimLightingMix);
            return this;
        }

        /** Sets the rim's exponent; the default is 5. */
        public Builder rimFresnelPower(float rimFresnelPower) {
            this.rimFresnelPower = Require.finite("rimFresnelPower", rimFresnelPower);
            return this;
        }

        /** Widens the rim; the default is 0. */
        public Builder rimLift(float rimLift) {
            this.rimLift = Require.finite("rimLift", rimLift);
            return this;
        }

        /** Sets the kind of outline; the default is none. */
        public Builder outline(Outline outline) {
            this.outline = Objects.requireNonNull(outline, "outline");
            return this;
        }

        /** Sets the outline's width. */
        public Builder outlineWidth(float outlineWidth) {
            this.outlineWidth = Require.finite("outlineWidth", outlineWidth);
            return this;
        }

        /** Sets the outline's colour; the default is black. */
        public Builder outlineColor(float red, float green, float blue) {
            this.outlineColor = Require.vector("outlineColor", red, green, blue);
            return this;
        }

        /** Sets how far light tints the outline; the default is 1. */
        public Builder outlineLightingMix(float outlineLightingMix) {
            this.outlineLightingMix = Require.finite("outlineLightingMix", outlineLightingMix);
            return this;
        }

        /** Sets how far the coordinates move in a second. */
        public Builder uvScroll(float u, float v) {
            this.uvScroll = new Vector2f(Require.finite("u", u), Require.finite("v", v));
            return this;
        }

        /** Sets the radians that the coordinates turn in a second. */
        public Builder uvSpin(float uvSpin) {
            this.uvSpin = Require.finite("uvSpin", uvSpin);
            return this;
        }

        /** Sets whether it writes depth though it is blended. */
        public Builder transparentWithZWrite(boolean transparentWithZWrite) {
            this.transparentWithZWrite = transparentWithZWrite;
            return this;
        }

        /** Sets its place among blended materials; the default is 0. */
        public Builder renderQueueOffset(int renderQueueOffset) {
            this.renderQueueOffset = renderQueueOffset;
            return this;
        }

        /** The values so far. */
        public MToon build() {
            return new MToon(this);
        }
    }
}
