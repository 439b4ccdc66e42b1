/** Hair, cloth and tails as spring bones, in plain Java. */
@NullMarked
package dev.karakuri.animation.spring;

import org.jspecify.annotations.NullMarked;
