/**
 * Generates the cat and its motions. Everything here is in MMD's space and units: Y is up, the cat faces -Z, and its
 * left is +X. A paired part is modelled on the left and mirrored.
 */
@NullMarked
package dev.karakuri.content.internal.cat;

import org.jspecify.annotations.NullMarked;
