/** The {@code pose} command: prints a model's bones, morphs and vertices at some frames. */
@NullMarked
package dev.karakuri.cli.pose;

import org.jspecify.annotations.NullMarked;
