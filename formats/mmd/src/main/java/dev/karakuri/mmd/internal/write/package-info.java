/** The way back: writes sections as a file. */
@NullMarked
package dev.karakuri.mmd.internal.write;

import org.jspecify.annotations.NullMarked;
