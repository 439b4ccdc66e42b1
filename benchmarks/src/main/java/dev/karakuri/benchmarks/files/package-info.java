/** How the cost of going through files grows with their number. */
@NullMarked
package dev.karakuri.benchmarks.files;

import org.jspecify.annotations.NullMarked;
