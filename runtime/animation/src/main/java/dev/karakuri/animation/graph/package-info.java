/**
 * Drives a character from game state: blend spaces, states, transitions, layers and root motion. Start at {@link
 * dev.karakuri.animation.graph.AnimatorGraph}.
 */
@NullMarked
package dev.karakuri.animation.graph;

import org.jspecify.annotations.NullMarked;
