/** The {@code scatter} cases. */
@NullMarked
package dev.karakuri.benchmarks.scatter;

import org.jspecify.annotations.NullMarked;
