package dev.karakuri.webviewer.browser;

import dev.karakuri.assets.AssetException;
import org.jspecify.annotations.Nullable;

/**
 * A part of some long work. Between two of them the page paints, and answers the user.
 *
 * @param label what it does, in words
 * @param progress the share of the work that is done before it
 */
record Step(String label, double progress, Action action) {
    interface Action {
        /** Returns the step that follows, or null at the end. */
        @Nullable
        Step run() throws AssetException;
    }
}
