/** Our particles beside libGDX's. */
@NullMarked
package dev.karakuri.benchmarks.particles;

import org.jspecify.annotations.NullMarked;
