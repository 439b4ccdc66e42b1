/** Our speed beside that of peers. */
@NullMarked
package dev.karakuri.benchmarks;

import org.jspecify.annotations.NullMarked;
