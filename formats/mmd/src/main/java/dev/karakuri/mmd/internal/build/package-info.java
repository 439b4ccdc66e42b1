/** Last: repairs the sections, and packs them into a model or a motion. */
@NullMarked
package dev.karakuri.mmd.internal.build;

import org.jspecify.annotations.NullMarked;
