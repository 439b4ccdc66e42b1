package dev.karakuri.content.internal.cat;

/** A motion, as a function of time. */
interface Routine {
    /** The number of its last frame. */
    int length();

    /** Sets the same bones and morphs at every frame. */
    void pose(int frame, Stance dest);
}
