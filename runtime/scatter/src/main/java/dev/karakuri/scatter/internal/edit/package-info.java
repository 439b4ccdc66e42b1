/** Fourth, a game's edits hide some of the tiles' discs and add others. */
@NullMarked
package dev.karakuri.scatter.internal.edit;

import org.jspecify.annotations.NullMarked;
