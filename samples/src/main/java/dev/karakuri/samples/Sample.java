package dev.karakuri.samples;

import com.badlogic.gdx.utils.Disposable;

/** A game that takes its time from the caller, so that a window and a test can both play it. Made on the GL thread. */
public interface Sample extends Disposable {
    /** Reads {@code Gdx.input}, and lets time pass. */
    void update(float seconds);

    /** Draws over the whole window. */
    void draw();
}
