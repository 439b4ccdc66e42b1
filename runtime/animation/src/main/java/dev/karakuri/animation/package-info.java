/** Skeletal characters: motions, IK, morphs, skinning and blending. */
@NullMarked
package dev.karakuri.animation;

import org.jspecify.annotations.NullMarked;
