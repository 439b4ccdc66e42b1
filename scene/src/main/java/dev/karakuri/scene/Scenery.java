package dev.karakuri.scene;

/**
 * What surrounds a scene's characters: sky, fog, ground, scattered plants, props and lamps. It is written in a scene
 * file, and a {@link Landscape} lays it out from a seed. Immutable, and safe to share between threads. It is not for
 * implementing: only these and a {@link Scene#scenery() scene's} can be laid out.
 */
public interface Scenery {
    /** Nothing at all, so that the background shows. */
    static Scenery none() {
        return PlannedScenery.NONE;
    }

    /** A pale, level floor with a line every metre, under a plain sky. */
    static Scenery studio() {
        return PlannedScenery.PALE;
    }

    /** The same in near black, against which effects show well. */
    static Scenery darkStudio() {
        return PlannedScenery.DARK;
    }
}
