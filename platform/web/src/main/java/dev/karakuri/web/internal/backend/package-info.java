/** Runs in the browser, and completes gdx-teavm's backend for our renderer. */
@NullMarked
package dev.karakuri.web.internal.backend;

import org.jspecify.annotations.NullMarked;
