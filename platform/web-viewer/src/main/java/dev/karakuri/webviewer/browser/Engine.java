package dev.karakuri.webviewer.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int32Array;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * What the page's script may call. {@link #start}, {@link #open} and {@link #choose} begin long work, and {@link #step}
 * goes on with it. All four return JSON, which is one of:
 *
 * <ul>
 *   <li>{@code {"next": words, "progress": share}} while there are more steps;
 *   <li>at the end, a {@link Description} if the picture changed, with {@code "music"} and {@code "failures"} of a drop,
 *       and {@code "goesOn"} if the time is to stay;
 *   <li>{@code {"error": message}}, which ends the work and leaves what was playing.
 * </ul>
 */
interface Engine extends JSObject {
    /** Begins to make the cat and the forest. */
    String start();

    /** Adds a file to the next drop. It keeps the array. */
    void addFile(String path, Int8Array bytes);

    /** Begins to open the added files. */
    String open();

    /** Begins to show another entry of one of the description's lists. */
    String choose(String list, int index);

    String step();

    /** The WebP file that the page must decode before the next step, or null. */
    @Nullable
    Int8Array wantedWebp();

    /** Gives that image, as 0xAARRGGBB in rows from the top. It keeps the array. */
    void giveWebp(int width, int height, Int32Array pixels);

    /** The bytes of the last drop's music, once. */
    @Nullable
    Int8Array takeMusic();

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
