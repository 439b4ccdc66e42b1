package dev.karakuri.gdx.internal.material;

/** A run of a model's indices. */
record IndexRange(int first, int count) {}
