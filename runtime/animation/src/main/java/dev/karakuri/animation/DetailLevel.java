package dev.karakuri.animation;

/**
 * How much work a puppet's pose is worth, usually by its distance. At every level its clock, its events and its root
 * motion go on exactly, so a game plays the same. Below {@code FULL}, a change shows only with the next pose.
 */
public enum DetailLevel {
    /** Everything, at every update. */
    FULL(0, true),
    /** 30 poses a second, with the fingers at rest and without hair and cloth. */
    REDUCED(30, true),
    /**
     * 15 poses a second, and also without foot planting, look-at, limb IK and the model's IK chains, but for those that
     * its legs walk by.
     */
    LOW(15, false),
    /** As {@code LOW}, with 5 poses a second: for what is a few pixels high, or out of view. */
    MINIMAL(5, false);

    /** Poses in a second, or 0 for one at every update. */
    final int rate;

    /** Whether feet, gaze and limbs reach for things. */
    final boolean reaches;

    DetailLevel(int rate, boolean reaches) {
        this.rate = rate;
        this.reaches = reaches;
    }
}
