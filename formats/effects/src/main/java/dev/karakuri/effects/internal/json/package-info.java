/** Our own JSON, read and written. */
@NullMarked
package dev.karakuri.effects.internal.json;

import org.jspecify.annotations.NullMarked;
