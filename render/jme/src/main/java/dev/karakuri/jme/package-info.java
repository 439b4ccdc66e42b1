/** Characters, effects and plants in jMonkeyEngine. Start at {@link dev.karakuri.jme.KarakuriLoader}. */
@NullMarked
package dev.karakuri.jme;

import org.jspecify.annotations.NullMarked;
