/** Hair and cloth, beside babylon-mmd's wasm Bullet and three-vrm's springs. */
@NullMarked
package dev.karakuri.benchmarks.physics;

import org.jspecify.annotations.NullMarked;
