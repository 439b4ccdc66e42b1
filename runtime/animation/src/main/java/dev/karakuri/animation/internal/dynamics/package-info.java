/** Fifth, in each tick: leads rigid bodies through a pose, and keeps what they and the springs did for showing. */
@NullMarked
package dev.karakuri.animation.internal.dynamics;

import org.jspecify.annotations.NullMarked;
