package dev.karakuri.scene.spi;

/** A prop put in one place, {@code y} metres above the ground, and turned counter-clockwise by {@code turn} radians. */
public record PlacedProp(Prop prop, double x, double y, double z, double turn, double scale, int tint) {}
