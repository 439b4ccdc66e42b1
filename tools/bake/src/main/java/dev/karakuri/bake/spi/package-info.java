/** Plumbing shared with the command line, which is promised to no one. */
@NullMarked
package dev.karakuri.bake.spi;

import org.jspecify.annotations.NullMarked;
