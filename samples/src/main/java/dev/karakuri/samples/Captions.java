package dev.karakuri.samples;

import com.badlogic.gdx.utils.Disposable;

/** Where a game's words go: over its picture, as with {@link Hud}, or into the page around it. */
public interface Captions extends Disposable {
    /**
     * Called in each frame, after the picture is drawn.
     *
     * @param help the keys, each as {@code KEY: what it does}, with several spaces between them
     */
    void draw(String status, String help);

    @Override
    default void dispose() {}
}
