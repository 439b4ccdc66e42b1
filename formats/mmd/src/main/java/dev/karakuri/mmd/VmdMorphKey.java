package dev.karakuri.mmd;

import org.jspecify.annotations.Nullable;

/** The weight of one morph on one frame, on its way into or out of a motion. */
public final class VmdMorphKey {
    /** The morph's name. A file keeps its first 15 bytes. */
    public String name;
    /** The frame, at 30 a second. */
    public int frame;
    /** The weight, usually from 0 to 1. */
    public float weight;

    /** The name's field in the motion that it came from, which may end inside a character. */
    byte @Nullable [] stored;

    /** A key with these values. */
    public VmdMorphKey(String name, int frame, float weight) {
        this.name = name;
        this.frame = frame;
        this.weight = weight;
    }
}
