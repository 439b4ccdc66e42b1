/** Effect files: our JSON, libGDX .p and .pfx, and Particle Designer. */
@NullMarked
package dev.karakuri.effects;

import org.jspecify.annotations.NullMarked;
