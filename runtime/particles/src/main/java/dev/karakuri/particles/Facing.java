package dev.karakuri.particles;

/** How a particle's quad is turned. */
public enum Facing {
    /** Parallel to the screen. */
    BILLBOARD,
    /** Toward the viewer, with the texture's right side leading, and lengthened backward along the velocity. */
    STRETCHED,
    /** Level, in the effect's XZ plane. */
    FLAT,
    /**
     * One strip, turned toward the viewer, through the particles in the order of their birth; a sub-emitter makes one
     * for each parent. The texture runs from the young end, on its left, to the old.
     */
    RIBBON
}
