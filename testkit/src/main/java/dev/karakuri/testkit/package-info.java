/** Helpers that the tests of every module share. Not published. */
@NullMarked
package dev.karakuri.testkit;

import org.jspecify.annotations.NullMarked;
