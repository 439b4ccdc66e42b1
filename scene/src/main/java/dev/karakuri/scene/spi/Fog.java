package dev.karakuri.scene.spi;

/**
 * Haze that begins {@code start} metres from the eye and hides everything from {@code end} on.
 *
 * @param hidesCharacters false where it serves only to fade a floor into the backdrop
 */
public record Fog(int color, double start, double end, boolean hidesCharacters) {}
