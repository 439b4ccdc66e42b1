package dev.karakuri.webviewer.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What the page's script may call. A method that can fail returns JSON, which then is {@code {"error": message}}, and
 * leaves what was playing.
 */
interface Engine extends JSObject {
    /** Adds a file to the next drop. */
    void addFile(String path, Int8Array bytes);

    /**
     * Does one step of opening the added files. Returns {@code {"next": name, "progress": share}} while there are more;
     * then a {@link Description} if the picture changed, with {@code "music"} and {@code "failures"} if there are any.
     */
    String openStep();

    /** The bytes of the last drop's music, once. */
    @Nullable
    Int8Array takeMusic();

    /** Chooses an entry of the list {@code "models"}, {@code "clips"} or {@code "places"}; returns a {@link Description}. */
    String choose(String list, int index);

    /** Holds a morph of the character at a weight. At 0 the clip has it again. */
    void setExpression(int morph, float weight);

    /** Turns, slides and zooms the view. The first four are in heights of the picture, to the right and down. */
    void moveView(float turnRight, float turnDown, float slideRight, float slideDown, float zoom);

    /** Gives the view back to the scene's camera. */
    void resetView();

    /** Draws the scene at a time, over the whole canvas. Returns null, or why it could not. */
    @Nullable
    String draw(double seconds);
}
