/** Reads files through an asset manager's locators. */
@NullMarked
package dev.karakuri.jme.internal.source;

import org.jspecify.annotations.NullMarked;
