package dev.karakuri.particles;

/** How a particle's colour meets what lies behind it. */
public enum Blend {
    /** Adds light, and hides nothing. The order of drawing does not matter. */
    ADDITIVE,
    /** Covers what is behind it by its alpha. */
    ALPHA,
    /** As {@link #ALPHA}, for a texture whose colours are already multiplied by its alpha. One texture can glow and cover. */
    PREMULTIPLIED
}
