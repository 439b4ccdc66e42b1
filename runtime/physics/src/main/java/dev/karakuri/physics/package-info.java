/** Hair and cloth on Bullet. */
@NullMarked
package dev.karakuri.physics;

import org.jspecify.annotations.NullMarked;
