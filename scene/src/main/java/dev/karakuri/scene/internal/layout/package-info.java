/** Third, a seed lays the scenery out: a scatter field for each layer, by its rules. */
@NullMarked
package dev.karakuri.scene.internal.layout;

import org.jspecify.annotations.NullMarked;
