/** Maps images and materials to jMonkeyEngine's stock ones. */
@NullMarked
package dev.karakuri.jme.internal.material;

import org.jspecify.annotations.NullMarked;
