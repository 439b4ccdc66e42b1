/** What all stages of a load share: the file's name, its images and its warnings. */
@NullMarked
package dev.karakuri.effects.internal.context;

import org.jspecify.annotations.NullMarked;
